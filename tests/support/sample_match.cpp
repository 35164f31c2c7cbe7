#include "tests/support/sample_match.h"

#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"

namespace duelo::test {

Questions createSampleQuestions(int count)
{
    Questions questions;
    for (int n = 1; n <= count; ++n) {
        Question question(QString("Question %1?").arg(n),
                          {{"right", true}, {"wrong 1", false}, {"wrong 2", false}, {"wrong 3", false}});
        question.setTopic(QString("Topic %1").arg(n % 3));
        question.setExplanation(QString("Because of %1.").arg(n));
        questions.append(question);
    }
    return questions;
}

Questions createQuestionsOfEveryKind(int count)
{
    Questions questions;
    for (int n = 1; n <= count; ++n) {
        const QString statement = QString("Question %1?").arg(n);
        if (n % 3 == 0)
            questions.append({statement,
                              {{"right", true}, {"wrong 1", false}, {"wrong 2", false}},
                              SingleChoiceKind::getInstance()});
        else if (n % 3 == 1)
            questions.append({statement,
                              {{"wrong 1", false}, {"right 2", true}, {"wrong 2", false}, {"right 1", true}},
                              MultipleChoiceKind::getInstance()});
        else
            questions.append({statement, {{"True", n % 2 == 0}, {"False", n % 2 != 0}}, TrueFalseKind::getInstance()});
    }
    return questions;
}

MatchSetup createSampleSetup(const QString &modeId, int length, int bankSize, quint32 seed)
{
    const auto person = [](const QString &nickname, const QString &character) {
        return Contestant(Contestant::Kind::Registered, QUuid::createUuidV5({}, nickname), nickname, character);
    };
    MatchSetup setup(modeId, {person("Bia", "onca"), person("Téo", "coruja")}, createSampleQuestions(bankSize), seed);
    setup.setLength(length);
    setup.setStarter(0);
    return setup;
}

Action createAnswerAction(const Match &match, bool right)
{
    const Question &question = match.getOpenQuestion().value();
    const Response given = right ? question.getKey() : question.getKind().getWrongResponses(question).first();
    return {actions::Answer, match.isSimultaneous() ? match.getTurn() : match.getRules().getTurn(),
            question.getKind().serialize(given)};
}

Events playAnswer(Match &match, bool right)
{
    return match.playAction(createAnswerAction(match, right));
}

} // namespace duelo::test
