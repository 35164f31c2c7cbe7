#pragma once

#include <QString>

namespace duelo {

/**
 * Whether `alternative` refers to the positions or letters of the others with a phrase that Question does not detect.
 * Question's phrase list is frozen, since saved matches replay through it, so readers set the fixed-order flag instead.
 */
bool refersToOtherAlternatives(const QString &alternative);

/** Whether `alternative` satisfies refersToOtherAlternatives(), or has a natural order, as "Apenas I" and "I e II" do.
 */
bool requiresFixedOrder(const QString &alternative);

} // namespace duelo
