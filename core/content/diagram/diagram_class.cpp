#include "core/content/diagram/diagram_class.h"

#include <QHash>
#include <QRegularExpression>

namespace duelo {

QString convertMermaidGenerics(const QString &rawText)
{
    QString text = rawText;
    qsizetype depth = 0;
    qsizetype remainingTildes = text.count(u'~');
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != u'~')
            continue;
        --remainingTildes;
        const bool beforeType = i + 1 < text.size() && (text[i + 1].isLetter() || text[i + 1] == u'?');
        if (i > 0 && text[i - 1].isLetterOrNumber() && beforeType && remainingTildes > depth) {
            text[i] = u'<';
            ++depth;
        } else if (depth > 0) {
            text[i] = u'>';
            --depth;
        }
    }
    return text;
}

ClassMember::ClassMember(const QString &rawText, DiagramSyntax syntax) : m_text(rawText)
{
    // Parentheses after a ':' or '=', as in "pos: Point = Point(0, 0)", do not make a method.
    static const QRegularExpression callPattern(R"(^(?:[^:=(]|::)*\(|\boperator\W*\()");
    m_isStatic = removeModifier("{static}") || removeModifier("{classifier}");
    m_isAbstract = removeModifier("{abstract}");
    m_isMethod = removeModifier("{method}") || (!removeModifier("{field}") && m_text.contains(callPattern));
    if (m_text.endsWith(u';') || m_text.endsWith(u','))
        m_text.chop(1);
    if (syntax == DiagramSyntax::Mermaid) {
        parseMermaidSuffix();
        m_text = convertMermaidGenerics(m_text);
    }
    m_text = m_text.simplified();
}

bool ClassMember::removeModifier(const QString &modifier)
{
    const qsizetype oldSize = m_text.size();
    m_text = m_text.remove(modifier + u' ', Qt::CaseInsensitive).remove(modifier, Qt::CaseInsensitive).trimmed();
    return m_text.size() < oldSize;
}

/** In Mermaid, a method's $ or * follows its parentheses or its return type, and that type has no colon. */
void ClassMember::parseMermaidSuffix()
{
    static const QRegularExpression suffixPattern(R"(^(.*\)) ?([$*]?) ?(:?) ?(.*?) ?([$*]?)$)");
    static const QRegularExpression noTypePattern(R"(^(?:$|[{=-]|(?:const|throws|override)\b))");
    const QRegularExpressionMatch match = suffixPattern.match(m_text);
    if (!m_isMethod || !match.hasMatch()) {
        // A trailing * on an attribute is a pointer, not a modifier.
        if (m_text.endsWith(u'$')) {
            m_isStatic = true;
            m_text.chop(1);
        } else if (m_text.contains("$:") || m_text.contains("$ :")) {
            m_isStatic = true;
            m_text.remove(m_text.lastIndexOf(u'$', m_text.indexOf(u':')), 1);
        }
        return;
    }
    const bool hasModifierBeforeType = match.capturedLength(2) > 0;
    const QString modifier = match.captured(hasModifierBeforeType ? 2 : 5);
    const QString type = match.captured(4) + (hasModifierBeforeType ? match.captured(5) : QString());
    m_isStatic = m_isStatic || modifier == "$";
    m_isAbstract = m_isAbstract || modifier == "*";
    m_text = match.captured(1) + (type.contains(noTypePattern) ? " " : ": ") + type;
}

QString ClassMember::toSpokenText() const
{
    const QHash<QString, QString> visibilities = {
        {"+", tr("public")}, {"-", tr("private")}, {"#", tr("protected")}, {"~", tr("package")}};
    const QString visibility = visibilities.value(m_text.left(1));
    QStringList words{visibility};
    if (m_isStatic)
        words.append(tr("static"));
    if (m_isAbstract)
        words.append(tr("abstract"));
    words.append(visibility.isEmpty() ? m_text : m_text.mid(1));
    return words.join(u' ').simplified();
}

void DiagramClass::addStereotype(const QString &rawText)
{
    static const QHash<QString, QString> spellings = {
        {"interface", "interface"}, {"abstract", "abstract"}, {"abstract class", "abstract"}, {"abstrata", "abstract"},
        {"abstrato", "abstract"},   {"enum", "enumeration"},  {"enumeration", "enumeration"},
    };
    const QString stereotype = spellings.value(rawText.simplified().toLower(), rawText.simplified());
    if (!stereotype.isEmpty() && !m_stereotypes.contains(stereotype))
        m_stereotypes.append(stereotype);
}

QString DiagramClass::toSpokenText() const
{
    QStringList otherStereotypes = m_stereotypes;
    QString sentence = tr("Class %1");
    if (otherStereotypes.removeOne("interface"))
        sentence = tr("Interface %1");
    else if (otherStereotypes.removeOne("enumeration"))
        sentence = tr("Enumeration %1");
    else if (otherStereotypes.removeOne("abstract"))
        sentence = tr("Abstract class %1");
    sentence = sentence.arg(m_name);
    if (!otherStereotypes.isEmpty())
        sentence += " (" + otherStereotypes.join(", ") + u')';
    QStringList members;
    for (const ClassMember &member : m_members)
        members.append(member.toSpokenText());
    return sentence + (members.isEmpty() ? "" : ": ") + members.join("; ") + u'.';
}

} // namespace duelo
