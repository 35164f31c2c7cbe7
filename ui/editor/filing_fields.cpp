#include "ui/editor/filing_fields.h"

#include "core/bank/draft_question.h"
#include "core/files/file_error.h"
#include "core/model/question/programming_language.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picker.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace duelo {

FilingFields::FilingFields()
    : m_topic(new Picker(tr("Topic"))),
      m_level(new Picker(tr("Level"), {tr("No level"), tr("Easy"), tr("Medium"), tr("Hard")})),
      m_language(new Picker(tr("Language")))
{
    m_topic->setEditable(true);
    m_topic->lineEdit()->setMaxLength(limits::TopicLength);
    m_topic->setInsertPolicy(QComboBox::NoInsert);
    m_topic->installEventFilter(this);
    m_language->setAccessibleDescription(tr("The programming language that the question is about"));
    m_language->addItem(tr("Any"), QString(""));
    for (const QString id : {"java", "cpp", "csharp", "python"})
        m_language->addItem(getProgrammingLanguageName(id), id);

    const auto captionOf = [](const Picker *picker) {
        return new Label(picker->accessibleName(), 14, QFont::Bold, Tone::Muted);
    };
    auto *grid = new Grid(8, 5);
    grid->addWidget(captionOf(m_topic), 0, 0);
    grid->addWidget(m_topic, 0, 1, 1, 3);
    grid->addWidget(captionOf(m_level), 1, 0);
    grid->addWidget(m_level, 1, 1);
    grid->addWidget(captionOf(m_language), 1, 2);
    grid->addWidget(m_language, 1, 3);
    for (Picker *picker : {m_level, m_language})
        picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    setLayout(grid);

    connect(m_topic, &Picker::editTextChanged, this, &FilingFields::topicEdited);
    const auto report = [this] { emit chosen(m_level->currentIndex(), m_language->currentData().toString()); };
    connect(m_level, &Picker::activated, this, report);
    connect(m_language, &Picker::activated, this, report);
}

void FilingFields::present(const DraftQuestion &draft)
{
    const QSignalBlocker quiet(this);
    m_topic->setCurrentIndex(m_topic->findText(draft.getTopic()));
    m_topic->setEditText(draft.getTopic());
    m_level->setCurrentIndex(draft.getLevel());
    // A file may name a language that the game cannot colour.
    if (!draft.getLanguage().isEmpty() && m_language->findData(draft.getLanguage()) < 0)
        m_language->addItem(getProgrammingLanguageName(draft.getLanguage()), draft.getLanguage());
    m_language->setCurrentIndex(std::max(0, m_language->findData(draft.getLanguage())));
}

void FilingFields::setTopics(const QStringList &topics)
{
    const QSignalBlocker quiet(this);
    const QString typed = m_topic->currentText();
    m_topic->clear();
    m_topic->addItems(topics);
    m_topic->setEditText(typed);
}

bool FilingFields::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (!key.matches(QKeySequence::Undo) && !key.matches(QKeySequence::Redo))
        return false;
    event->ignore();
    return true;
}

} // namespace duelo
