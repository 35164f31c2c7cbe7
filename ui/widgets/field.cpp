#include "ui/widgets/field.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/label.h"

#include <QLineEdit>
#include <QStyle>

namespace duelo {

Field::Field(const QString &caption, const QString &name, const QString &example)
    : m_edit(new QLineEdit), m_error(new Label({}, 15, QFont::DemiBold, Tone::Wrong))
{
    m_edit->setMaxLength(MaxLength);
    m_edit->setAccessibleName(name);
    m_edit->setPlaceholderText(example);
    auto *label = new OneLineLabel(caption, 17, QFont::DemiBold, Tone::Muted);
    m_error->setAlignment(Qt::AlignTop);

    auto *grid = new Grid(10, 2);
    grid->addWidget(evenShare(label), 0, 0);
    grid->addWidget(m_edit, 0, 1);
    grid->addWidget(evenShare(m_error), 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 10);
    setLayout(grid);
    setFocusProxy(m_edit);

    // The line for the mistake is always there, so that nothing moves under the pointer when one appears.
    const auto reserveLine = [grid] { grid->setRowMinimumHeight(1, Theme::px(24)); };
    reserveLine();
    connect(&Theme::instance(), &Theme::changed, this, reserveLine);
    connect(m_edit, &QLineEdit::textChanged, this, [this] { setError({}); });
    connect(m_edit, &QLineEdit::editingFinished, this, &Field::finished);
}

QString Field::text() const
{
    return m_edit->text();
}

void Field::setText(const QString &text)
{
    m_edit->setText(text);
}

void Field::reject(const QString &message)
{
    setError(message);
    setFocus();
}

void Field::hideTyping()
{
    m_edit->setEchoMode(QLineEdit::Password);
}

bool Field::hasError() const
{
    return !m_error->text().isEmpty();
}

void Field::setError(const QString &message)
{
    if (message == m_error->text())
        return;
    m_error->setText(message);
    m_edit->setAccessibleDescription(message);
    m_edit->setProperty("invalid", !message.isEmpty());
    m_edit->style()->unpolish(m_edit);
    m_edit->style()->polish(m_edit);
}

} // namespace duelo
