#include "ui/window/page.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/scroll_pane.h"

#include <QPainter>

namespace duelo {

Page::Page(const QString &title, const QString &symbol)
    : Screen(title), m_title(new OneLineLabel(title, 30, QFont::ExtraBold)),
      m_header(new HBox(14, {ArtView::symbol(symbol, 46), {m_title, 1}})), m_pane(new ScrollPane(14)),
      m_status(new Label({}, 16, QFont::DemiBold, Tone::Muted)), m_footer(new HBox(12))
{
    auto *back = new Button(tr("Back"), Button::Look::Quiet);
    connect(back, &Button::clicked, this, &Screen::backRequested);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_footer->addWidget(back, 0, Qt::AlignVCenter);
    m_footer->addWidget(m_status, 1);

    auto *column = new VBox(14, {m_header, {m_pane, 1}, m_footer});
    column->setPadding({32, 18, 32, 14});
    setLayout(column);
    setFirstFocus(back);
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

VBox *Page::body() const
{
    return m_pane->column();
}

Button *Page::addButton(const QString &label, Button::Look look, const std::function<void()> &action,
                        const QString &symbol)
{
    auto *button = new Button(label, look, symbol);
    connect(button, &Button::clicked, this, action);
    m_footer->addWidget(button, 0, Qt::AlignVCenter);
    if (look == Button::Look::Main) {
        setMainButton(button);
        setFirstFocus(button);
    }
    return button;
}

void Page::setStatus(const QString &text, Tone tone)
{
    m_status->setText(text);
    m_status->setTone(tone);
}

QWidget *Page::emptyState(const QString &characterId, const QString &title, const QString &text, Pose pose)
{
    auto *picture = ArtView::figure(characterId, pose, 228);
    auto *column = new VBox(8, {nullptr, picture, (new Label(title, 26, QFont::ExtraBold))->centred(),
                                (new Label(text, 18, QFont::Medium, Tone::Muted))->centred(), nullptr});
    column->setAlignment(picture, Qt::AlignHCenter);
    column->setPadding({200, 0, 200, 0});
    return grouped(column);
}

void Page::paintEvent(QPaintEvent *event)
{
    Screen::paintEvent(event);
    if (Theme::looks().highContrast())
        return;
    QPainter painter(this);
    const QRect sky(0, 0, width(), Theme::px(260));
    QLinearGradient glow(sky.topLeft(), sky.bottomLeft());
    glow.setColorAt(0, Theme::color(Tone::SkyMiddle));
    glow.setColorAt(1, Theme::color(Tone::Ground));
    painter.fillRect(sky, glow);
    const int hills = Theme::px(150);
    painter.setOpacity(0.5);
    // Only the starry top of the landscape, so that nothing bright lies behind the title.
    painter.setClipRect(0, 0, width(), hills * 3 / 8);
    Art::cover(painter, "scenes/landscape", {0, -hills * 7 / 16, width(), hills * 3 / 2});
}

} // namespace duelo
