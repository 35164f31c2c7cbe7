#pragma once

#include <QByteArray>
#include <QColor>
#include <QCoreApplication>
#include <QList>

namespace duelo {

/** The cards that teams raise in a live class. Each has a distinct letter, shape and colour. */
class AnswerCards {
    Q_DECLARE_TR_FUNCTIONS(AnswerCards)

public:
    /**
     * A PDF with one set for each of `teams`, two cards per page. A set has one card per entry of `colours`, from A.
     */
    static QByteArray renderPdf(int teams, const QList<QColor> &colours);
};

} // namespace duelo
