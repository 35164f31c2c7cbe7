#include "core/formats/questions/moodle/moodle_question.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/moodle/multilang.h"
#include "core/formats/questions/parsing/hidden_content.h"
#include "core/formats/questions/parsing/html_text.h"
#include "core/model/language.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"

#include <QUrl>

namespace duelo {
namespace {

constexpr double FullCreditThreshold = 99.9;

// Moodle stores no questions in the top category: without a named one, they would join the preceding category.
const QStringList DefaultCategoryNames{"Sem tema", "No topic"};

/** Whether `text`, in a `markup` that allows HTML, uses it. A lone tag may be the subject of the question. */
bool containsHtml(const QString &text, QStringView markup)
{
    static const QRegularExpression picture(R"(<img\s[^<>]*src\s*=)");
    static const QRegularExpression html(
        R"(<(b|code|del|div|em|font|i|li|p|pre|s|span|strike|strong|su[bp]|td|tt|u)\b[^<>]*+>(?=.{1,4000}?</\1>))"
        R"(|\S\s?<br\s*/?>\s*\S|&(?:lt|gt|amp|nbsp|quot|#\d+|[A-Za-z](?:acute|tilde|cedil|circ|grave|uml));)",
        QRegularExpression::DotMatchesEverythingOption);
    if (markup.startsWith(u"plain") || (!text.contains(u'<') && !text.contains(u'&')))
        return false;
    return text.contains(picture) ||
           (markup != u"markdown" && !text.contains(u'`') && text.left(4 * limits::StatementLength).contains(html));
}

} // namespace

QString MoodleQuestion::toTopic(QStringView category)
{
    // "/" separates levels; "//" is an escaped slash.
    static const QRegularExpression separator("(?<!/)/(?!/)");
    static const QRegularExpression context(R"(^\$\w+\$$)");
    QStringList levels =
        category.trimmed().left(limits::StatementLength).toString().split(separator, Qt::SkipEmptyParts);
    if (!levels.isEmpty() && context.match(levels.first()).hasMatch())
        levels.removeFirst();
    if (!levels.isEmpty() && levels.first() == "top")
        levels.removeFirst();
    return levels.isEmpty() || DefaultCategoryNames.contains(levels.last())
               ? QString()
               : levels.last().replace("//", "/").trimmed();
}

QString MoodleQuestion::toCategory(const QString &topic)
{
    const QString root = "$course$/top";
    if (topic.isEmpty())
        return root + u'/' + DefaultCategoryNames[Language::getCurrent() == Language::getEnglish() ? 1 : 0];
    return root + (topic.startsWith(u'/') ? "/ " : "/") + QString(topic).replace("/", "//");
}

void MoodleQuestion::addFile(const QString &name, const QByteArray &bytes)
{
    m_files.insert(name.section(u'/', -1), bytes);
    m_pictureNameByFile.remove(name.section(u'/', -1));
}

void MoodleQuestion::setStatement(const QString &text, QStringView markup)
{
    m_draft.setStatement(convertText(text, markup, true));
}

void MoodleQuestion::addPictureToStatement(const QString &name)
{
    m_draft.setStatement(m_draft.getStatement() + u'\n' + formatPictureReference({}, resolvePicture(name)));
}

void MoodleQuestion::addAnswer(const QString &text, QStringView markup, double weight, const QString &feedback,
                               QStringView feedbackMarkup)
{
    if (m_draft.getAlternatives().size() > Question::MaxAlternatives)
        return;
    m_draft.addAlternative(convertText(text, markup, true));
    m_weights.append(weight);
    if (weight > FullCreditThreshold)
        m_rightFeedback = convertText(feedback, feedbackMarkup, false);
}

void MoodleQuestion::setFeedback(const QString &text, QStringView markup)
{
    m_draft.setExplanation(convertText(text, markup, false));
}

void MoodleQuestion::localizeTrueOrFalse()
{
    if (!TrueFalseKind::isTrueFalsePair(m_draft.getAlternatives()))
        return;
    const QList<Alternative> words = TrueFalseKind::createAlternatives(true);
    if (!TrueFalseKind::parseTruthValue(m_draft.getAlternatives().first().getText()).value_or(true))
        m_weights.swapItemsAt(0, 1);
    m_draft.setAlternativeText(0, words[0].getText());
    m_draft.setAlternativeText(1, words[1].getText());
}

void MoodleQuestion::addTo(BankBuilder &builder, int line, const QString &topic, QStringView rawText)
{
    if (m_isDraft)
        return reportHiddenQuestion(builder, line, line + static_cast<int>(rawText.count(u'\n')));
    if (m_hasFormula)
        return builder.rejectUnsupportedFormula(line, rawText);
    if (m_hasMedia)
        return builder.rejectUnsupportedMedia(line, rawText);
    if (!m_pictureError.isEmpty())
        return builder.rejectQuestion(line, "has-media", m_pictureError, rawText);

    const auto fullCreditCount =
        std::ranges::count_if(m_weights, [](double weight) { return weight > FullCreditThreshold; });
    const auto creditedCount = std::ranges::count_if(m_weights, [](double weight) { return weight > 0; });
    const bool isMultiSelect = m_isMultiSelect || (fullCreditCount == 0 && creditedCount > 1);
    for (int i = 0; i < m_weights.size(); ++i)
        m_draft.setRight(i, m_weights[i] > (isMultiSelect ? 0 : FullCreditThreshold));
    if (isMultiSelect)
        m_draft.setKind(MultipleChoiceKind::getInstance());
    m_draft.setTopic(topic);
    if (m_draft.getExplanation().isEmpty())
        m_draft.setExplanation(m_rightFeedback);
    if (!builder.addImported(line, m_draft, rawText) || isMultiSelect)
        return;
    if (fullCreditCount > 1)
        builder.addWarning(
            line, "partial-credit",
            tr("More than one alternative is worth all the marks, and the game asks for all of them. Check that this is fair."));
    else if (creditedCount > fullCreditCount)
        builder.addWarning(
            line, "partial-credit",
            tr("An alternative is worth part of the marks, and counts as wrong in the game. Check that this is fair."));
}

/** Converts `rawText` to question text. Unless `isRequired`, unsupported media are dropped without an error. */
QString MoodleQuestion::convertText(const QString &rawText, QStringView markup, bool isRequired)
{
    static const QRegularExpression markedPicture(R"((?<=\]\()(?:@@PLUGINFILE@@|data:image)/[^()\s]++)");
    const QString text = resolveMultilang(rawText);
    const auto resolveName = [&](const QString &url) {
        const QString previousError = m_pictureError;
        const QString name = resolvePicture(url);
        if (isRequired || m_draft.getPictures().contains(name))
            return name;
        m_pictureError = previousError;
        return QString();
    };
    if (markup != u"html" && !containsHtml(text, markup)) {
        if (!text.contains(u"]("))
            return text;
        return replaceMatches(text, markedPicture,
                              [&](const QRegularExpressionMatch &match) { return resolveName(match.captured()); });
    }
    // In the automatic format, Moodle shows a line break as one.
    const bool keepsLineBreaks = markup.startsWith(u"moodle") && !text.contains(u"<p") && !text.contains(u"<br");
    const HtmlText html(keepsLineBreaks ? text.trimmed().replace(u'\n', "<br>") : text, resolveName);
    m_hasMedia = m_hasMedia || (isRequired && html.hasMedia());
    m_hasFormula = m_hasFormula || (isRequired && html.hasFormula());
    return html.getText();
}

/**
 * Adds the embedded picture at `url` to the draft and returns its name. For an external picture, returns its path,
 * which the builder resolves relative to the bank.
 */
QString MoodleQuestion::resolvePicture(const QString &url)
{
    const bool isInline = url.startsWith(u"data:");
    const QString path =
        isInline ? "data" : QUrl::fromPercentEncoding(url.section(u'?', 0, 0).toUtf8()).remove("@@PLUGINFILE@@/");
    const QString file = path.section(u'/', -1);
    if (!isInline && (path.contains(u"://") || !m_files.contains(file)))
        return path.isEmpty() ? "?" : path;
    if (!isInline && m_pictureNameByFile.contains(file))
        return m_pictureNameByFile.value(file);
    try {
        const Picture picture(isInline ? QByteArray::fromBase64(url.section(u',', 1).toLatin1()) : m_files.value(file));
        m_draft.setPicture(getDigestName(picture), picture);
        m_pictureNameByFile.insert(file, getDigestName(picture));
        return getDigestName(picture);
    } catch (const InvalidValue &error) {
        m_pictureError = u'"' + file + "\": " + error.getMessage();
        return path;
    }
}

} // namespace duelo
