#include "ui/stages/event_animator.h"

#include "ui/stages/effects.h"

#include <QWidget>

namespace duelo {
namespace {

constexpr int ShortEffectMs = 380;
constexpr int LongEffectMs = 580;
constexpr int MinFlameStreak = 3;

/** Returns the origin of floating text: beside the head of `figure`, on the left if `onLeft`. */
QPoint getFloatingTextOrigin(const QRect &figure, bool onLeft)
{
    return {figure.center().x() + figure.width() * (onLeft ? -1 : 1) * 11 / 20, figure.top() + figure.height() * 2 / 5};
}

} // namespace

EventAnimator::EventAnimator(QWidget &canvas, Animator &animator) : m_canvas(canvas), m_animator(animator)
{
    m_poseResetTimer.setSingleShot(true);
    m_poseResetTimer.setInterval(1100);
    m_poseResetTimer.callOnTimeout([this] {
        resetPoses();
        m_canvas.update();
    });
}

void EventAnimator::animateEvents(const Events &events, const QList<FigureState> &figures)
{
    m_figures = figures;
    m_poseResetTimer.stop();
    m_tossWinner = Event::NoCombatant;
    for (const Event &event : events) {
        if (event.getSubject() >= 0 && event.getSubject() < m_figures.size())
            animateEvent(event);
    }
    m_canvas.update();
}

void EventAnimator::animateEvent(const Event &event)
{
    const int subject = event.getSubject();
    const QRect figure = m_figures[subject].getRect();
    switch (event.getKind()) {
    case Event::Kind::Toss: {
        const QPoint origin(m_canvas.width() / 2, m_canvas.height() * 3 / 4);
        m_tossWinner = subject;
        m_animator.addPaintEffect(
            LongEffectMs, effects::createCoinToss(origin, origin + QPoint((figure.center().x() - origin.x()) / 4, 0)));
        break;
    }
    case Event::Kind::Right:
        m_poses[subject] = Pose::Victory;
        m_animator.addMotionEffect(subject, ShortEffectMs, effects::createHop());
        if (event.getAmount() >= MinFlameStreak)
            m_animator.addPaintEffect(
                LongEffectMs, effects::createBurst("flame", 40, figure.center(), std::min(event.getAmount(), 10)));
        break;
    case Event::Kind::Wrong:
        m_poses[subject] = Pose::Hurt;
        break;
    case Event::Kind::Damage:
    case Event::Kind::Parry:
        animateAttack(event);
        break;
    case Event::Kind::Heal:
        if (event.getAmount() > 0) {
            m_animator.addPaintEffect(LongEffectMs, effects::createBurst("sparkle", 36, figure.center(), 6));
            m_animator.addPaintEffect(
                LongEffectMs,
                effects::createFloatingText(QString("+%1").arg(event.getAmount()), Tone::Right,
                                            getFloatingTextOrigin(figure, !m_figures[subject].isFacingLeft())));
        }
        break;
    case Event::Kind::Transfer:
        m_poses[subject] = Pose::Victory;
        m_animator.addPaintEffect(LongEffectMs,
                                  effects::createFlight("heart", 76, m_figures[event.getSource()].getRect().center(),
                                                        figure.center(), 70, QString::number(event.getAmount())));
        break;
    case Event::Kind::Coins:
        animateCoins(event);
        break;
    case Event::Kind::Notice:
    case Event::Kind::Turn:
    case Event::Kind::Finished:
        break;
    }
}

void EventAnimator::animateAttack(const Event &event)
{
    const int target = event.getSubject();
    const QRect figure = m_figures[target].getRect();
    const QString damageText = QString("−%1").arg(event.getAmount());
    int delay = 0;
    if (const int source = event.getSource(); source != Event::NoCombatant && source != target) {
        delay = 160;
        m_poses[source] = Pose::Attack;
        const QPoint from = m_figures[source].getRect().center();
        if (const QString projectile = m_figures[source].getProjectile(); !projectile.isEmpty())
            m_animator.addPaintEffect(delay + 40, effects::createFlight(projectile, 52, from, figure.center(), 10));
        else
            m_animator.addMotionEffect(source, ShortEffectMs,
                                       effects::createLunge((figure.center().x() - from.x()) * 0.6 / Theme::scale()));
    }
    if (event.getKind() == Event::Kind::Parry) {
        m_animator.addPaintEffect(ShortEffectMs, effects::createBurst("shield", 96, figure.center(), 1), delay);
        return;
    }
    if (getPose(target) == Pose::Attack && event.getSource() == Event::NoCombatant) {
        // The cost of the figure's own attack does not trigger the hurt pose.
        m_animator.addPaintEffect(LongEffectMs, effects::createFloatingText(
                                                    damageText, Tone::Cyan,
                                                    getFloatingTextOrigin(figure, !m_figures[target].isFacingLeft())));
        return;
    }
    m_poses[target] = Pose::Hurt;
    if (m_figures[target].hasLowLife())
        m_animator.addPaintEffect(
            LongEffectMs, effects::createHeartbeat(getFloatingTextOrigin(figure, !m_figures[target].isFacingLeft())));
    m_animator.addMotionEffect(target, ShortEffectMs, effects::createShake(), delay);
    m_animator.addPaintEffect(ShortEffectMs / 2, effects::createBurst("impact", 120, figure.center(), 1), delay);
    m_animator.addPaintEffect(
        LongEffectMs - delay,
        effects::createFloatingText(damageText, Tone::Wrong,
                                    getFloatingTextOrigin(figure, m_figures[target].isFacingLeft())),
        delay);
}

void EventAnimator::animateCoins(const Event &event)
{
    constexpr int CoinCount = 6;
    QPoint from = m_figures[event.getSubject()].getRect().center();
    QPoint to = m_figures[event.getSubject()].getCoinPosition();
    if (event.getAmount() < 0)
        std::swap(from, to);
    for (int n = 0; n < CoinCount; ++n)
        m_animator.addPaintEffect(ShortEffectMs, effects::createFlight("coin", 32, from, to, 16 * n - 40), 40 * n);
}

} // namespace duelo
