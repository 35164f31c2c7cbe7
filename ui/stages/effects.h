#pragma once

#include "ui/stages/animator.h"
#include "ui/theme/theme.h"

/** Factories of the stage's animations. Positions are in pixels; sizes and distances are in design units. */
namespace duelo::effects {

/** Moves `symbol` from `from` to `to` along an arc of height `arc`, with optional `text` below it. */
Animator::PaintFunction createFlight(const QString &symbol, int size, QPoint from, QPoint to, int arc,
                                     const QString &text = {});

/** Moves `text` upward from `from` while it fades out. */
Animator::PaintFunction createFloatingText(const QString &text, Tone tone, QPoint from);

/** Spreads `count` copies of `symbol` from `centre` while they fade out. */
Animator::PaintFunction createBurst(const QString &symbol, int size, QPoint centre, int count);

/** Pulses a heart twice, to indicate low life. */
Animator::PaintFunction createHeartbeat(QPoint centre);

/** Moves a spinning coin from `from` to `to` along an arc. */
Animator::PaintFunction createCoinToss(QPoint from, QPoint to);

/** Rolls a die through faces in [0, `maxValue`], ending on `value`. */
Animator::PaintFunction createDieRoll(QPoint from, QPoint to, int value, int maxValue);

/** Moves a figure horizontally by `distance` and back; a negative `distance` is to the left. */
Animator::MotionFunction createLunge(qreal distance);

/** Shakes a figure horizontally with decaying amplitude. */
Animator::MotionFunction createShake();

/** Moves a figure up and back down. */
Animator::MotionFunction createHop();

/** Moves a figure from a horizontal offset of `distance` to its rest position. */
Animator::MotionFunction createWalk(qreal distance);

} // namespace duelo::effects
