#include "ui/line_up/character_card.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>
#include <QRegularExpression>

namespace duelo {
namespace {

constexpr int CardPadding = 7;
constexpr int PortraitHeight = 196;

/** Large text takes its room from the portrait. */
int portraitHeight()
{
    return Theme::px(PortraitHeight - 2 * (Theme::looks().textSize() - 100));
}

/** Large text shrinks rather than break inside a word, in the room that one of six cards has. */
void setWholeWords(TextBlock &block, const QString &text, int size, QFont::Weight weight)
{
    // Not the card's own width: were a narrower card a shorter one, a scroll bar would come and go for ever.
    constexpr int Room = 114;
    constexpr int Smallest = 9;
    block.set(text, Theme::font(size, weight));
    while (size > Smallest && block.minimumWidth() > Theme::px(Room))
        block.set(text, Theme::font(--size, weight));
}

} // namespace

CharacterCard::CharacterCard(Character character, Tone backdrop)
    : Button(character.getName(), Look::Tile), m_character(std::move(character)), m_backdrop(backdrop)
{
    retypeset();
    connect(&Theme::instance(), &Theme::changed, this, &CharacterCard::retypeset);
}

void CharacterCard::retypeset()
{
    setWholeWords(m_nameText, m_character.getName(), 16, QFont::ExtraBold);
    setWholeWords(m_traitsText, m_traits, 13, QFont::Bold);
    setWholeWords(m_mottoText, m_traits.isEmpty() ? m_character.getMotto() : QString(), 14, QFont::Medium);
    setAccessibleDescription((m_character.getMotto() + ' ' + m_traits).trimmed());
    updateGeometry();
    update();
}

void CharacterCard::setTraits(const QString &traits)
{
    // A line breaks between two traits, and not between a trait and its number.
    static const QRegularExpression tight(" (?=[\\d·])");
    m_traits = QString(traits).replace(tight, QChar(QChar::Nbsp));
    retypeset();
}

QSize CharacterCard::sizeHint() const
{
    return {Theme::px(110), portraitHeight()};
}

int CharacterCard::contentHeight(int width) const
{
    const int room = width - 2 * Theme::px(CardPadding);
    return portraitHeight() + Theme::px(3 * CardPadding + 10) + m_nameText.sizeFor(room).height() +
           m_traitsText.sizeFor(room).height() + m_mottoText.sizeFor(room).height();
}

void CharacterCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintFace(painter);
    const int padding = Theme::px(CardPadding);
    const QRect portrait(padding, padding, width() - 2 * padding, portraitHeight());

    painter.setOpacity(testAttribute(Qt::WA_ForceDisabled) ? 0.45 : 1);
    QLinearGradient glow(portrait.topLeft(), portrait.bottomLeft());
    glow.setColorAt(0, Theme::color(m_backdrop, 30));
    glow.setColorAt(1, Theme::color(m_backdrop, 170));
    fillRounded(painter, portrait, Theme::px(10), glow);
    const Pose pose = isEnabled() && (hasFocus() || underMouse()) ? Pose::Attack : Pose::Idle;
    Art::draw(painter, Art::figure(m_character.getId(), pose),
              portrait.adjusted(-2 * padding, padding, 2 * padding, 0));
    painter.setOpacity(1);

    int top = portrait.bottom() + padding;
    for (const auto &[text, tone] :
         {std::pair{&m_nameText, Tone::Text}, {&m_traitsText, Tone::Gold}, {&m_mottoText, Tone::Muted}}) {
        const int tall = text->sizeFor(portrait.width()).height();
        text->draw(painter, {padding, top, portrait.width(), tall}, Qt::AlignHCenter, tone);
        top += tall + Theme::px(3);
    }
}

} // namespace duelo
