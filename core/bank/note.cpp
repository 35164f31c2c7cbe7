#include "core/bank/note.h"

#include "core/files/text/text_utils.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/programming_language.h"
#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>

namespace duelo {

const QuestionKind *Note::parseKind(const QString &rawText)
{
    static const QRegularExpression trueOrFalse(R"(^(verdad|certo|true|boolean|[vt]\W*(ou\W*)?f$))");
    static const QRegularExpression several(
        "^(vari[ao]s|mais de uma|caixas|checkbox)|(multipl[ae]s?|multi).?(resp|answer|sele)|^multiplas");
    static const QRegularExpression one(
        "^(uma|unica|simples|single)|^(escolha|resposta) unica|^multipl[ae].(escolha|choice)");
    const QString word = foldCaseAndAccents(rawText.left(40));
    if (word.contains(trueOrFalse))
        return &TrueFalseKind::getInstance();
    if (word.contains(several))
        return &MultipleChoiceKind::getInstance();
    if (word.contains(one))
        return &SingleChoiceKind::getInstance();
    return QuestionKind::findById(word);
}

Note::Note(const Question &question)
    : m_topic(question.getTopic()), m_explanation(question.getExplanation()), m_language(question.getLanguage()),
      m_id(question.hasExplicitId() ? question.getId() : QUuid()), m_level(question.getLevel()),
      m_fixedOrder(question.hasFixedOrder())
{
    const bool isKindImplied = TrueFalseKind::isTrueFalsePair(question.getAlternatives())
                                   ? question.getKind() == TrueFalseKind::getInstance()
                                   : question.hasClassicShape();
    if (!isKindImplied)
        m_kind = &question.getKind();
}

const QStringList &Note::getFieldNames()
{
    static const QStringList names{"tema", "explicacao", "id", "tipo", "nivel", "linguagem", "ordem"};
    return names;
}

QString Note::parseFieldName(const QString &header)
{
    static const QHash<QString, QString> synonyms{
        {"question", "pergunta"},  {"enunciado", "pergunta"},     {"topic", "tema"},       {"topico", "tema"},
        {"assunto", "tema"},       {"explanation", "explicacao"}, {"type", "tipo"},        {"kind", "tipo"},
        {"level", "nivel"},        {"dificuldade", "nivel"},      {"difficulty", "nivel"}, {"order", "ordem"},
        {"language", "linguagem"}, {"manter ordem", "ordem"},     {"keep order", "ordem"}};
    const QString name = foldCaseAndAccents(header.trimmed());
    return synonyms.value(name, name);
}

int Note::parseLevel(const QString &rawText)
{
    static const QHash<QString, int> levels{
        {"1", 1}, {"facil", 1},   {"easy", 1},  {"basico", 1},  {"iniciante", 1},
        {"2", 2}, {"medio", 2},   {"media", 2}, {"medium", 2},  {"intermediario", 2},
        {"3", 3}, {"dificil", 3}, {"hard", 3},  {"avancado", 3}};
    return rawText.isEmpty() ? 0 : levels.value(foldCaseAndAccents(rawText.left(20)));
}

bool Note::setValue(const QString &field, const QString &rawText)
{
    static const QStringList trueWords{"fixa", "fixo", "manter", "sim", "s", "x", "1", "fixed", "keep", "yes", "true"};
    static const QStringList falseWords{"livre", "nao", "n", "0", "free", "no", "false"};
    if (field == u"tema") {
        m_topic = rawText.simplified();
    } else if (field == u"explicacao") {
        m_explanation = rawText;
    } else if (field == u"linguagem") {
        m_language = getProgrammingLanguageId(rawText);
    } else if (field == u"id") {
        m_id = QUuid::fromString(rawText);
    } else if (field == u"tipo") {
        m_kind = parseKind(rawText);
        return m_kind != nullptr;
    } else if (field == u"nivel") {
        m_level = parseLevel(rawText);
        return m_level != 0 || rawText == u"0";
    } else if (field == u"ordem") {
        m_fixedOrder = trueWords.contains(foldCaseAndAccents(rawText));
        return m_fixedOrder || falseWords.contains(foldCaseAndAccents(rawText));
    } else {
        return false;
    }
    return true;
}

QString Note::getValue(const QString &field) const
{
    if (field == u"tema")
        return m_topic;
    if (field == u"explicacao")
        return m_explanation;
    if (field == u"linguagem")
        return m_language;
    if (field == u"id" && !m_id.isNull())
        return m_id.toString(QUuid::WithoutBraces);
    if (field == u"tipo" && m_kind)
        return m_kind->getId();
    if (field == u"nivel" && m_level != 0)
        return QString::number(m_level);
    if (field == u"ordem" && m_fixedOrder)
        return "fixa";
    return {};
}

bool Note::isEmpty() const
{
    return std::all_of(getFieldNames().begin(), getFieldNames().end(),
                       [&](const QString &field) { return getValue(field).isEmpty(); });
}

void Note::applyTo(DraftQuestion &question) const
{
    if (question.getTopic().isEmpty())
        question.setTopic(m_topic);
    if (question.getExplanation().isEmpty())
        question.setExplanation(m_explanation);
    if (question.getLevel() == 0)
        question.setLevel(m_level);
    if (question.getLanguage().isEmpty())
        question.setLanguage(m_language);
    if (m_fixedOrder)
        question.setFixedOrder(true);
}

} // namespace duelo
