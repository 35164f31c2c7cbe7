#include "core/formats/questions/exam/exam_line.h"

#include "core/files/file_error.h"

#include <QRegularExpression>

namespace duelo {
namespace {

QRegularExpression compileExamPattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/** Removes hard line breaks and the HTML tags that enclose `rawText`. Tags elsewhere in it may be content. */
QString stripLayoutMarkup(QStringView rawText)
{
    static const QRegularExpression leadingTags = compileExamPattern(
        R"(^(?:\s*+</?(?:details|summary|p|div|h[1-6]|[ou]l|li|blockquote|br|hr|span|b|strong|i|em)\b[^<>]*+>)++)");
    static const QRegularExpression closingTags =
        compileExamPattern(R"(</(?:p|div|h[1-6]|li|blockquote|span|b|strong|i|em)>)");
    static const QRegularExpression collapseTags = compileExamPattern(
        R"((?:</(?:b|strong)>)?</(?:summary|details)>(?:<p>)?|(?<!^.[.)]|^.[.)]\s|^..[.)]\s)<br\s*+/?>$)");
    static const QRegularExpression summaryEnd(R"((?<=\w)(?:</b>|</strong>)?</summary>(?=\s*+[^<\s]))");
    static const QRegularExpression hardBreak(
        R"((?:(?<!^.[.)]) |(?<=[^\s\\]{2}|\s\w)(?<!\b\w:))\\$|(?:\s*+&(?:#x20|nbsp);)++$)");
    static const QRegularExpression checkShortcode(":(?:heavy|white)_check_mark:");
    static const QRegularExpression highlight =
        compileExamPattern(R"(<(b|strong|mark|u|ins|(?:span|font)(?=[^<>]*color))\b[^<>]*+>([^<>]++)</\1>)");
    static const QRegularExpression hiddenElement =
        compileExamPattern(R"(<(?|(del|s|strike)|(\w++)\s[^<>]*?(?:hidden|display:\s?none)[^<>]*+)>[^<>]*+</\1>)");
    QString line = rawText.toString();
    if (line.startsWith(u'<'))
        line.remove(hiddenElement).replace(highlight, "**\\2**");
    if (line.contains(u'<')) {
        const bool isEnclosed = line.contains(leadingTags);
        line.replace(summaryEnd, ": ").replace(collapseTags, " ");
        if (isEnclosed)
            line.remove(leadingTags).remove(closingTags);
    }
    if (line.endsWith(u'\\') || line.endsWith(u';'))
        line.remove(hardBreak);
    if (line.contains(u"_check_mark:"))
        line.replace(checkShortcode, "✅");
    return line.trimmed();
}

/** Every right or wrong marker contains such a character, so most lines need no pattern match. */
bool isMarkCharacter(QChar character)
{
    return character == u'(' || character == u'[' || character == u'-' || character.unicode() > 0x2000;
}

} // namespace

ExamLine::ExamLine(QStringView rawText)
{
    static const QRegularExpression markup = compileExamPattern(
        R"(^(?:[#*_\s]*+(?:alternativas|op[çc][õo]es|opciones|options|choices|enunciado|escolha uma op[çc][ãa]o|select one|seleccione una)[*_:\s]*+|(?:title|points):.*|\[\w++\]: \S++.*|\|?(?:\s*+:?-++:?\s*+\|)++[-:\s]*+)$)");
    static const QRegularExpression rule(R"(^(?:([-*_=])(?:\s?\1){2,}+|(?:</p>)?(?:</details>|<hr\s*+/?>)++)$)");
    const QStringView trimmedText = rawText.trimmed();
    if (trimmedText.isEmpty()) {
        m_type = Type::Blank;
        return;
    }
    m_indent = static_cast<int>(trimmedText.begin() - rawText.begin());
    if (trimmedText.startsWith(u"```") && trimmedText.contains(u'\n')) {
        m_type = Type::Fence;
        return;
    }
    m_text = trimmedText.toString();
    if (trimmedText.size() > 4 * limits::StatementLength)
        return;
    if (QStringView(u"-*_=<").contains(m_text.front()) && m_text.contains(rule)) {
        m_type = Type::Rule;
        return;
    }
    m_text = stripLayoutMarkup(trimmedText);
    if (parsePlainAlternative())
        return;
    if (m_text.isEmpty() || m_text.contains(markup)) {
        m_type = Type::Blank;
        return;
    }
    while (m_headingLevel < m_text.size() && m_text[m_headingLevel] == u'#')
        ++m_headingLevel;
    if (m_headingLevel == m_text.size() || !m_text[m_headingLevel].isSpace())
        m_headingLevel = 0;
    const QString line = m_text.sliced(m_headingLevel).trimmed();
    if (parseAlternative(line) || parseNumber(line) || parseFeedback(line) || parseLabel(line))
        return;
    if (m_headingLevel > 0) {
        m_type = Type::Heading;
        m_text = stripEmphasis(line);
    } else if (line.size() > 2 && line[1].isSpace() && QStringView(u"-*+•◦▪○").contains(line[0])) {
        m_style = line[0];
    }
}

ExamLine ExamLine::parseUnletteredAlternative(QStringView rawText)
{
    static const QRegularExpression label(R"(^(?:[-*+•◦▪○]|\(?\d\d?\\?\s?[-.):])\s++)");
    const QString text = stripLayoutMarkup(rawText.trimmed());
    ExamLine line({});
    line.m_type = Type::Alternative;
    line.m_text = stripEmphasis(text);
    line.m_mark = line.m_text.size() < text.size() ? Mark::Emphasis : Mark::None;
    line.m_text.remove(label);
    line.extractMarks();
    return line;
}

bool ExamLine::isPrompt() const
{
    QStringView text = m_text;
    while (text.endsWith(u'*'))
        text.chop(1);
    return text.endsWith(u'?') || text.endsWith(u':');
}

void ExamLine::setLiteralText(const QString &text)
{
    m_type = Type::Text;
    m_text = text;
}

bool ExamLine::parseBareNumber(int expectedNumber, const QString &style)
{
    static const QRegularExpression bareNumber(R"(^(\d{1,4})\s++(?=\p{Lu}))");
    if (m_type != Type::Text || !m_text.front().isDigit())
        return false;
    const QRegularExpressionMatch match = bareNumber.match(m_text);
    if (!match.hasMatch() || match.captured(1).toInt() != expectedNumber)
        return false;
    m_type = Type::Number;
    m_number = expectedNumber;
    m_style = style;
    m_text.remove(0, match.capturedEnd());
    return true;
}

QString ExamLine::stripEmphasis(const QString &text)
{
    // Does not match __init__ or the asterisks in *a * b*.
    static const QRegularExpression enclosingEmphasis(
        R"(\A(?|(\*{1,3})(?![\s*])((?:(?!\1).)++)(?<!\s)\1|(__?)(?=[^_]*\s)([^_]++)\1|<(b|strong|mark)>([^<]++)</\1>|(==)(?!\s)([^=]++)==)([.?:]?)\z)",
        QRegularExpression::DotMatchesEverythingOption);
    if (text.isEmpty() || !QStringView(u"*_<=").contains(text.front()))
        return text;
    const QRegularExpressionMatch match = enclosingEmphasis.match(text);
    return match.hasMatch() ? match.captured(2) + match.captured(3) : text;
}

/** The commonest line, "a) text", with the result of parseAlternative() and none of its pattern matching. */
bool ExamLine::parsePlainAlternative()
{
    const int index = m_text.size() > 3 ? (m_text.front().unicode() | 0x20) - u'a' : -1;
    if (index < 0 || index > u'j' - u'a' || m_text[1] != u')' || m_text[2] != u' ')
        return false;
    m_type = Type::Alternative;
    m_number = index;
    m_style = m_text.front().isUpper() ? u"A"_qs : u"a"_qs;
    m_text = QStringView(m_text).sliced(3).trimmed().toString();
    extractMarks();
    return true;
}

bool ExamLine::parseAlternative(const QString &line)
{
    static const QRegularExpression start = compileExamPattern(
        R"(^(?:(?<arrow>[-=]>|→|👉)\s*+|(?<quote>>)\s*+)?(?:(?<bullet>[-*+•◦▪○])(?:\s++|(?=[(\[][\sx]?[)\]])|(?<=-)(?=[a-j]\)))|\d\d?[.)]\s++(?=\[[ x]\]))?+(?:(?<box>\[\s?(?<tick>[x*✓✔])?\s?\]|\(\s*+(?<tick2>(?-i:X)|x(?=\s*\)\s*\(?[a-j][.)]))?\s*+\)|[☐]|(?<tick3>[☑☒✅✔✓]\x{FE0F}?+|\(\s?x\s?\)))(?!\()\s*+|❌\s*+)?+)"
        R"((?:(?<star>\*(?!\*))?(?<bold>\*\*)?(?<word>(?:option|alternativa|op[çc][ãa]o)\s)?(?:`(?=.\)`))?(?<open>[(\[])?(?<letter>[a-j])(?<close>(?<=`.)\)`|\s?\)[.:]?|\]|\\?\.(?=[\s*]|$)|(?-i:(?<=[A-J]))(?:\s?[-–:](?=[\s*`])|\.(?!\w++\(|\p{L}\.|java\b)|(?=\*\*\s?[-–:.)]\s))|\s[-–](?=\s)|(?<weak>[-:])(?=\s))(?<unbold>\*\*(?:\s?[-–:.)](?=\s))?)?)?)");
    const QString plainText = stripEmphasis(line);
    const QRegularExpressionMatch match = start.match(plainText);
    if (!match.hasCaptured(u"letter") && !match.hasCaptured(u"box"))
        return false;
    if (match.capturedView(u"close") == u"]" && !match.hasCaptured(u"open"))
        return false;
    // Without a letter, a check mark emoji is decoration.
    if (!match.hasCaptured(u"letter") && QStringView(u"✅✔✓").contains(match.capturedView(u"box").front()))
        return false;

    m_type = Type::Alternative;
    m_text = plainText.sliced(match.capturedEnd()).trimmed();
    if (match.hasCaptured(u"letter")) {
        const QChar letter = match.capturedView(u"letter").front();
        m_number = letter.toLower().unicode() - u'a';
        m_style = (letter.isUpper() ? "A" : "a") + match.captured(u"word") + match.captured(u"quote") +
                  match.captured(u"weak");
    }
    if (match.hasCaptured(u"bold") != match.hasCaptured(u"unbold"))
        m_text.prepend("**");
    if (match.hasCaptured(u"tick") || match.hasCaptured(u"tick2") || match.hasCaptured(u"tick3") ||
        match.hasCaptured(u"star") || match.hasCaptured(u"arrow"))
        m_mark = Mark::Check;
    if (match.hasCaptured(u"star") && m_text.endsWith(u'*') && m_text.count(u'*') == 1) {
        m_mark = Mark::Emphasis;
        m_text.chop(1);
    }
    extractMarks();
    if (plainText.size() != line.size())
        m_mark = std::max(m_mark, Mark::Emphasis);
    if (match.capturedView(u"bullet") == u"*" || match.capturedView(u"bullet") == u"+")
        m_mark = std::max(m_mark, Mark::Bullet);
    return true;
}

/** Removes enclosing emphasis, right/wrong markers and feedback from m_text, and updates m_mark. */
void ExamLine::extractMarks()
{
    // A verdict word is a mark only after a bracket, an arrow or a dash, and not in "I - correta; II - errada".
    static const QRegularExpression trailingMark = compileExamPattern(
        R"((?:`[^`]*+`|(?<!\w)(?:[IVX]++|\d)\s[-–—]\s\w++(?=.*\s[-–—]\s).*|(?<!\w)[IVX]++\s[-–—]\s\w++)(*SKIP)(*FAIL))"
        R"(|(?<=.)(?:\s[-–—→←]\s?|\s<-++\s?|\s)?[*_]{0,2}(?|)"
        R"((?:([✅✔✓☑])\x{FE0F}?|[❌✗✘])(?:\s*+[*_(]*+(?:(?&yes)|(?&no))\b[*_)]*+)?[-–—:.!\s]*+(.*?))"
        R"(|[(\[](?:((?&yes)|right|(?<=\s.)(?:(?-i:X)|\*)(?=\)$|\)\*))|(?&no))(?|!?[)\]](?:[*_]{0,2}[-–—:.\s]++(.*?))?|[-–—:,.!\s]{2,}+([^()]++)\)))"
        R"(|(?<=[-–—→] |[-–—→] \*\*)(?:((?&yes))|(?&no))[*_]{0,2}(?:[.!:][*_]{0,2}\s*+(.*?))?)"
        R"(|(?<=←|← |<- |<-- |<--)(corret[ao]|correct|resposta|answer|$)[\w ]*+)(?:[*_]{2}|(?<=\))[*_])?$)"
        R"((?(DEFINE)(?<yes>(?:(?:resposta|alternativa|respuesta) )?(?:corret[ao]|cert[ao]|correct[ao]?|gabarito)(?: answer)?|right answer))"
        R"((?<no>incorret[ao]|errad[ao]|incorrect[ao]?|wrong)))");
    static const QRegularExpression leadingMark(
        R"(^(?:([✅✔✓☑]\x{FE0F}?|\(X\)(?=\s)|\[[xX]\](?=\s))|❌|\(\s+\)(?=\s\S)|\[ \](?=\s\S)))");
    static const QRegularExpression unclosedBold(R"(\A\*\*[^*]++\z)");
    for (int pass = 0; pass < 2; ++pass) {
        for (const QRegularExpression *pattern : {&leadingMark, &trailingMark}) {
            if (std::ranges::none_of(m_text, isMarkCharacter))
                break;
            const QRegularExpressionMatch match = pattern->match(m_text);
            if (!match.hasMatch() || match.capturedLength() == m_text.size())
                continue;
            m_mark = match.hasCaptured(1) ? Mark::Check : m_mark;
            m_feedback += match.captured(2);
            const bool closesBold = match.capturedView().contains(u"**");
            m_text = m_text.remove(match.capturedStart(), match.capturedLength()).trimmed();
            if (closesBold && m_text.contains(unclosedBold))
                m_text += "**";
        }
        const QString plainText = stripEmphasis(m_text);
        if (plainText.size() == m_text.size())
            break;
        m_text = plainText;
        m_mark = std::max(m_mark, Mark::Emphasis);
    }
    if (m_text.size() > 1 && m_text.indexOf(u'*') == m_text.size() - 1 && !m_text.endsWith(u"\\*"))
        m_mark = std::max(m_mark, Mark::Asterisk);
}

bool ExamLine::parseNumber(const QString &line)
{
    static const QRegularExpression start = compileExamPattern(
        R"(^(?:[-*+>]\s++(?=\W*+[qpe]))?(?:[^\x00-\x{24F}\w\s]++\s*+)?(?<bold>\*\*|__)?(?:(?<word>quest[ãa]o|(?:new )?question|pergunta|pregunta|exerc[íi]cio|ejercicio|exercise|problem|q)[-\s.]*+(?:n[º°o.]++\s*+|#)?(?<n>\d{1,6}+)(?:\.\d++)?+(?![\w?!,])\s?(?<close>[.):\-–—]*+))"
        R"(|\(?(?<n2>\d{1,6}+)(?:[ªº]\s*+(?<word2>quest[ãa]o)\s?[.):\-–—]?|(?<close2>\\?\.\)|\\?\.-?(?!\d)|\s?\)|\s?[-–—](?=\s)|-(?=\p{L})|:(?=\s)|(?=\*\*[.)])|$)))(?<unbold>(?:\*\*|__)[.):]?)?(?:\s?[-–—:](?=\s))?)");
    const QRegularExpressionMatch match = start.match(line);
    const bool hasWord = match.hasCaptured(u"word") || match.hasCaptured(u"word2");
    if (!match.hasMatch() ||
        (!hasWord && m_headingLevel == 0 && line.back().isDigit() && match.capturedEnd() == line.size()))
        return false;
    m_type = Type::Number;
    m_number = (match.captured(u"n") + match.captured(u"n2")).toInt();
    m_style = hasWord ? "word"
                      : QString(m_headingLevel, u'#') + match.captured(u"bold") + match.captured(u"close2").trimmed();
    m_text = line.sliced(match.capturedEnd());
    // A bold span may open before the number and close later, or open right after the number.
    if (match.hasCaptured(u"bold") && !match.hasCaptured(u"unbold")) {
        if (const qsizetype end = m_text.indexOf(match.captured(u"bold")); end >= 0)
            m_text.remove(end, 2);
    } else if (!match.hasCaptured(u"bold")) {
        m_text.prepend(match.captured(u"unbold"));
    }
    m_text = stripEmphasis(m_text.trimmed());
    return true;
}

/** Parses the feedback of one alternative, and text2qti's "... text". */
bool ExamLine::parseFeedback(const QString &line)
{
    static const QRegularExpression verdict = compileExamPattern(
        R"(^(?:(?:[-*>\s_]|[^\x00-\x{24F}\w])*+(?:alternativa )?(?:(corret[ao]|correct[ao]?)|incorret[ao]|errad[ao]|incorrect[ao]?|wrong)[*_]*+[.!][*_]*+(?!\s*+\(?[a-j]\W*+$)|\.\.\.\s++))");
    const QRegularExpressionMatch match = verdict.match(line);
    if (!match.hasMatch())
        return false;
    m_type = Type::Explanation;
    m_style = line.startsWith(u"...") ? "..." : "verdict";
    m_mark = match.hasCaptured(1) ? Mark::Check : Mark::None;
    m_text = line.sliced(match.capturedEnd()).trimmed();
    return true;
}

bool ExamLine::parseLabel(const QString &line)
{
    static const QRegularExpression label = compileExamPattern(
        R"(^(?:\[!\w++\]|[-+*>\s_(\[]|[^\x00-\x{24F}\w])*+(?:(?<why>observa[çc][ãa]o|obs|note|nota|dica|hint|why|reason|motivo|reference|refer[êe]ncia|justifica[çc][ãa]o|explica[çc][ãa]o|explicaci[óo]n|explanation|justificativa|justificaci[óo]n|justification|coment[áa]rios?|feedback|rationale|resolu[çc][ãa]o))"
        R"(|(?:(?:portanto|logo|therefore|hence|click|clique|here|aqui|to|para|reveal|revelar|a|the|la|ver|veja|mostrar|show|view|see),? )*+(?:(?:correct|right) (?:answers?|options?|choice)|answer key|key(?=\W*?:\W*+[a-j]\W*+$)|answers?|ans|solutions?|solu[çc][ãa]o|soluci[óo]n|soluciones|gabarito(?: \w++)?)"
        R"(|(?:respostas?|respuestas?)(?: (?:corret|cert|correct)as?)?|(?:alternativas?|op[çc][ãa]o|opci[óo]n|letra) (?:corret|cert|correct)as?|corret[ao]|correct[ao]?|resp|rta|(?-i:R(?=\.?:|\s?=|\.\s))))"
        R"((?:\(s\)|\s(?:e|and|&)\s(?:coment|expl|justif)\w++)?))"
        R"([*_]*+(?:\s?(?:\.?[:=](?:-(?=\s))?|[.\-–—→](?=\s|\(?[a-j]\W*+$))|(?(<why>)(*FAIL))\s(?:é|is|es|are|são)\b(?: a\b(?= letra| alternativa| op| \(?[a-j]\W*+$))?:?|(?(<why>)(*FAIL))(?<=a|r|s)\s(?=(?:letra\s)?\(?[a-j]\)?[.*]*+$)|\s*+$)(?:\*\*|__|\*(?=\s))?)");
    const QRegularExpressionMatch match = label.match(line);
    // A bulleted word such as "- Resposta" is an alternative.
    const bool isBulletedWord = line.size() > 2 && line[1].isSpace() && QStringView(u"-*+").contains(line[0]) &&
                                match.capturedEnd() == line.size() && !line.contains(u':');
    if (!match.hasMatch() || isBulletedWord)
        return false;
    m_type = match.hasCaptured(u"why") ? Type::Explanation : Type::Answer;
    m_text = line.sliced(match.capturedEnd()).trimmed();
    // Removes the closing marker of a bold span that opened before the label.
    if (match.capturedView().count(u"**") == 1) {
        if (const qsizetype end = m_text.indexOf(u"**"); end >= 0)
            m_text.remove(end, 2);
    }
    return true;
}

} // namespace duelo
