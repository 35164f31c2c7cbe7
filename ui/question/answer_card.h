#pragma once

#include "core/model/question/question.h"

#include <QWidget>

namespace duelo {

/** A question for review: its statement, an optional wrong response, the key and the explanation. */
class AnswerCard : public QWidget {
    Q_OBJECT

public:
    /** `keyCaption` labels the key, and `mistakeCaption` labels `mistake`. */
    AnswerCard(const Question &question, const QString &keyCaption, const QString &mistakeCaption,
               std::optional<Response> mistake);
};

} // namespace duelo
