#include "core/content/diagram/diagram_reader.h"

#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** Compiles a whole-line pattern, in which NAME matches a class name, quoted or not, with its type parameters. */
QRegularExpression compileLinePattern(QString pattern)
{
    pattern.replace("NAME", R"((?:"[^"]+"|`[^`]+`|\w++(?:(?:\.|::|-(?!\w+-))\w++)*+))"
                            R"((?: ?~\w[^"{:]*?~+| ?<\w(?:[^<>]|<[^<>]*>)*>)?)");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption |
                                  QRegularExpression::CaseInsensitiveOption);
}

/** Replaces a word processor's typographic quotes with ASCII, and strips single-line comments. */
QString normalizeLine(const QString &rawText)
{
    QString line = rawText.simplified();
    line.replace(QChar(0x201C), u'"').replace(QChar(0x201D), u'"');
    line.replace(QChar(0xAB), "<<").replace(QChar(0xBB), ">>");
    if (line.startsWith(u'\'') || line.startsWith("//"))
        return {};
    return line.section("%%", 0, 0).trimmed();
}

QString removeQuotes(const QString &text)
{
    return QString(text).remove(u'"').remove(u'`').trimmed();
}

LineTip parseTip(const QString &symbol)
{
    if (symbol.contains(u'|') || symbol == "^")
        return LineTip::Triangle;
    if (symbol == "*")
        return LineTip::FilledDiamond;
    if (symbol.toLower() == "o")
        return LineTip::HollowDiamond;
    return symbol.isEmpty() ? LineTip::None : LineTip::Arrow;
}

} // namespace

ClassDiagram DiagramReader::read(const QString &text, DiagramSyntax syntax)
{
    if (text.count(u'\n') >= MaxLines)
        throw InvalidValue(tr("A diagram may have up to %1 lines. Split it in two.").arg(MaxLines));
    DiagramReader reader(syntax);
    int lineNumber = 0;
    for (const QString &line : text.split(u'\n')) {
        ++lineNumber;
        try {
            reader.readLine(normalizeLine(reader.stripBlockComments(line)));
        } catch (const InvalidValue &error) {
            constexpr int MaxExcerptLength = 40;
            const QString rawText = line.simplified();
            const QString excerpt =
                rawText.size() > MaxExcerptLength ? rawText.left(MaxExcerptLength) + QChar(0x2026) : rawText;
            throw InvalidValue(
                tr("Line %1 of the diagram (%2): %3").arg(QString::number(lineNumber), excerpt, error.getMessage()));
        }
    }
    reader.validateComplete();
    return reader.m_diagram;
}

/** Removes the parts of `line` inside PlantUML's block comments. One that spans lines must start its first line. */
QString DiagramReader::stripBlockComments(QString line)
{
    // The lookbehind excludes the character literal '/'.
    static const QRegularExpression comment(R"((?<!')/'.{0,1000}?'/)");
    if (m_isInComment) {
        const qsizetype end = line.indexOf("'/");
        m_isInComment = end < 0;
        line = m_isInComment ? QString() : line.sliced(end + 2);
    }
    if (line.size() <= 10 * MaxLineLength)
        line.replace(comment, " ");
    m_isInComment = m_isInComment || line.trimmed().startsWith("/'");
    return m_isInComment ? QString() : line;
}

void DiagramReader::readLine(const QString &line)
{
    if (line.isEmpty() || skipIgnoredBlock(line))
        return;
    if (line.size() > MaxLineLength)
        throw InvalidValue(tr("A line may have up to %1 characters. Shorten it.").arg(MaxLineLength));
    if (m_openClass != NoClass)
        return readBody(line);
    const int previousClass = std::exchange(m_lastDeclared, NoClass);
    if (line == "{" && previousClass != NoClass) {
        m_openClass = previousClass;
        return;
    }
    static const QRegularExpression decoration = compileLinePattern(
        R"(classDiagram(?:-v2)?|@startuml.*|@enduml|direction \w\w|(?:left to right|top to bottom) direction)"
        R"(|(?:skinparam|skin|scale|set|!theme|!pragma|style|classDef|cssClass|click|link|callback) .+)"
        R"(|hide (?:empty \w+|circles?)|allow_?mixing|acc(?:Title|Descr) ?:.*)");
    const QString statement = line.endsWith(u';') ? line.chopped(1).trimmed() : line;
    // Relations are tried first, since a class may be named like a keyword, such as Link or Title.
    if (readRelation(statement) || readDeclaration(statement) || readPackage(statement) || readTitle(statement) ||
        readSeparator(statement) || readExternalMember(statement))
        return;
    if (!statement.contains(decoration))
        throw InvalidValue(tr("This is not a class, a member or a relation of a class diagram. Correct or remove it."));
}

/** Consumes style blocks and front matter. @return whether `line` belongs to one. */
bool DiagramReader::skipIgnoredBlock(const QString &line)
{
    if (!m_skipTerminator.isEmpty()) {
        if (m_skipTerminator == "---")
            readTitle(line);
        if (line.endsWith(m_skipTerminator))
            m_skipTerminator.clear();
        return true;
    }
    if (line == "<style>")
        m_skipTerminator = "</style>";
    else if (line.startsWith("skinparam", Qt::CaseInsensitive) && line.endsWith(u'{'))
        m_skipTerminator = "}";
    else if (line == "---" && m_indexByName.isEmpty())
        m_skipTerminator = "---";
    else
        return false;
    return true;
}

void DiagramReader::readBody(QString line)
{
    static const QRegularExpression stereotype = compileLinePattern("<<([^<>]+)>> ?(.*)");
    static const QRegularExpression divider = compileLinePattern(R"(([-.=_])\1+(?: .* \1\1+)?|(--|\.\.|==).*\2)");
    static const QRegularExpression nextClass =
        compileLinePattern(R"((?:abstract )?(?:class|interface|enum) \w.*\{|@enduml)");
    const int ownerIndex = m_openClass;
    if (line.contains(nextClass))
        validateComplete();
    if (line.endsWith("};"))
        line.chop(1);
    if (line.endsWith(u'}') && line.count(u'}') > line.count(u'{')) {
        line = line.chopped(1).trimmed();
        m_openClass = NoClass;
    }
    // A stereotype followed by a member, as in "<<create>> Car()", belongs to the member and not to the class.
    const QRegularExpressionMatch match = stereotype.match(line);
    if (match.hasMatch() && match.capturedLength(2) == 0)
        m_diagram.getClassAt(ownerIndex).addStereotype(match.captured(1));
    else if (!line.isEmpty() && !line.contains(divider))
        m_diagram.addMember(ownerIndex, ClassMember(line, m_syntax));
}

bool DiagramReader::readTitle(const QString &line)
{
    static const QRegularExpression title = compileLinePattern("(?-i)title(?: ?: ?| )(.{1,200})");
    const QRegularExpressionMatch match = title.match(line);
    if (match.hasMatch())
        m_diagram.setTitle(removeQuotes(match.captured(1)));
    return match.hasMatch();
}

/** Reads PlantUML's setting for the separator of qualified names. */
bool DiagramReader::readSeparator(const QString &line)
{
    static const QRegularExpression setting = compileLinePattern(R"(set (?:namespace)?separator (?:none|(\S+)))");
    const QRegularExpressionMatch match = setting.match(line);
    if (match.hasMatch())
        m_separator = match.captured(1);
    return match.hasMatch();
}

/** Reads the start or end of a package. It gets no frame: its classes get qualified names, as UML allows. */
bool DiagramReader::readPackage(const QString &line)
{
    static const QRegularExpression opening =
        compileLinePattern(R"((?:(?:package|namespace) (NAME)(?: as (NAME))?[^{]*|together ?)\{)");
    if (const QRegularExpressionMatch match = opening.match(line); match.hasMatch()) {
        const QString name = removeQuotes(match.captured(1));
        const QString alias = match.hasCaptured(2) ? removeQuotes(match.captured(2)) : name;
        m_packages.append(name.isEmpty() ? name : name + "::");
        m_scopes.append(name.isEmpty() || m_separator.isEmpty() ? m_scopes.last()
                                                                : m_scopes.last() + alias + m_separator);
        m_knownScopes.insert(m_scopes.last());
        return true;
    }
    if (line != "}" || m_packages.isEmpty())
        return false;
    m_packages.removeLast();
    m_scopes.removeLast();
    return true;
}

bool DiagramReader::readDeclaration(const QString &line)
{
    static const QRegularExpression declaration = compileLinePattern(
        R"((?:public )?(?<kind>abstract class|abstract|class|interface|enum|entity|record|struct|exception|annotation) )"
        R"re((?<name>NAME)(?: as (?<alias>NAME)| ?\["(?<label>[^"]+)"\])?)re"
        R"((?<marks>(?: ?<<[^<>]+>>| ?:::\w+| #[^ {]+| (?:extends|implements) NAME(?: ?, ?NAME)*)*))"
        R"((?: ?(?<brace>\{) ?(?<body>.*))?)");
    static const QRegularExpression stereotype(R"(<< ?(?:\([^)]*\))?([^<>]*)>>)");
    const QRegularExpressionMatch match = declaration.match(line);
    if (!match.hasMatch())
        return false;
    QString name = match.captured("name");
    QString displayName = match.captured("label");
    if (match.hasCaptured("alias")) {
        displayName = match.captured("alias");
        if (!displayName.startsWith(u'"'))
            std::swap(name, displayName);
    }
    const int index = findOrAddClass(name, NameUse::Declaration);
    DiagramClass &declared = m_diagram.getClassAt(index);
    if (!displayName.isEmpty())
        declared.setName(m_packages.join("") + removeQuotes(displayName));
    if (match.captured("kind").toLower() != "class")
        declared.addStereotype(match.captured("kind"));
    for (const QRegularExpressionMatch &stereotypeMatch : stereotype.globalMatch(match.captured("marks")))
        declared.addStereotype(stereotypeMatch.captured(1));
    readParents(match.captured("marks"), index);
    m_couldBeSequence = false;
    m_lastDeclared = index;
    if (match.hasCaptured("brace")) {
        m_openClass = index;
        readBody(match.captured("body"));
    }
    return true;
}

void DiagramReader::readParents(const QString &rawText, int child)
{
    static const QRegularExpression parentPattern =
        compileLinePattern(R"(.*?(?:\b(extends|implements) |, ?)(NAME)(.*))");
    static const QRegularExpression stereotypes("<<[^<>]+>>");
    bool implements = false;
    for (auto match = parentPattern.match(QString(rawText).remove(stereotypes)); match.hasMatch();
         match = parentPattern.match(match.captured(3))) {
        if (match.capturedLength(1) > 0)
            implements = match.captured(1).toLower() == "implements";
        const int parent = findOrAddClass(match.captured(2));
        if (implements && m_diagram.getClassAt(parent).getStereotypes().isEmpty())
            m_diagram.getClassAt(parent).addStereotype("interface");
        m_diagram.addRelation(Relation({parent, LineTip::Triangle}, {child, LineTip::None}, implements));
    }
}

bool DiagramReader::readRelation(const QString &line)
{
    // A word processor turns two hyphens into a dash, and dots into an ellipsis.
    static const QRegularExpression relation = compileLinePattern(
        R"re((?<left>NAME) ?(?:"(?<leftText>[^"]*)" ?)?(?<leftTip><\||[<*o^])?)re"
        R"re((?<line>[-.\x{2013}\x{2014}\x{2026}]++)(?<options>\[[^\]]*\])?(?:(?:up?|do?|down|le?|left|ri?|right)(?=[-.\[]))?)re"
        R"re((?<lateOptions>\[[^\]]*\])?(?<lineEnd>[-.]*+))re"
        R"re((?<rightTip>\|>|[>*^]|o\b)? ?(?:"(?<rightText>[^"]*)" ?)?(?<right>NAME)(?<style> #[^ ]*[^ :])?(?: ?: ?(?<label>.*))?)re");
    const QRegularExpressionMatch match = relation.match(line);
    if (!match.hasMatch())
        return false;
    const RelationEnd left(findOrAddClass(match.captured("left")), parseTip(match.captured("leftTip")),
                           match.captured("leftText").replace("\\n", " ").simplified());
    const RelationEnd right(findOrAddClass(match.captured("right")), parseTip(match.captured("rightTip")),
                            match.captured("rightText").replace("\\n", " ").simplified());
    const QString stroke = match.captured("line") + match.captured("lineEnd");
    const QString style =
        (match.captured("options") + match.captured("lateOptions") + match.captured("style")).toLower();
    const bool dashed =
        stroke.contains(u'.') || stroke.contains(QChar(0x2026)) || style.contains("dashed") || style.contains("dotted");
    const Relation parsed(left, right, dashed, removeQuotes(match.captured("label")).replace("\\n", " "));
    const bool isMessage = !dashed && parsed.getFrom().getTip() == LineTip::None &&
                           parsed.getTo().getTip() == LineTip::Arrow && left.getMultiplicity().isEmpty() &&
                           right.getMultiplicity().isEmpty();
    m_couldBeSequence = m_couldBeSequence && isMessage;
    if (!style.contains("hidden"))
        m_diagram.addRelation(parsed);
    return true;
}

/** Reads a member or a stereotype that is declared outside the braces of its class. */
bool DiagramReader::readExternalMember(const QString &line)
{
    static const QRegularExpression member =
        compileLinePattern("(?!accTitle|accDescr)(?<name>NAME) ?:(?!::) ?(?<text>.+)");
    static const QRegularExpression stereotype = compileLinePattern("(?<text><<[^<>]+>>) ?(?<name>NAME)");
    QRegularExpressionMatch match = member.match(line);
    if (!match.hasMatch())
        match = stereotype.match(line);
    if (!match.hasMatch())
        return false;
    m_openClass = findOrAddClass(match.captured("name"));
    readBody(match.captured("text"));
    m_openClass = NoClass;
    m_couldBeSequence = false;
    return true;
}

/**
 * The qualified name for `name`, by PlantUML's rules: a path starts at the root if its first package is there, a
 * reference matches the only class of that name in any package, and any other name belongs to the open package.
 */
QString DiagramReader::resolveName(const QString &name, NameUse use) const
{
    if (m_separator.isEmpty())
        return name;
    const QStringList classes = m_indexByName.keys();
    if (name.contains(m_separator)) {
        const QString root = name.section(m_separator, 0, 0) + m_separator;
        const auto startsWithRoot = [&](const QString &path) { return path.startsWith(root); };
        const bool isAbsolute =
            std::ranges::any_of(m_knownScopes, startsWithRoot) || std::ranges::any_of(classes, startsWithRoot);
        return isAbsolute ? name : m_scopes.last() + name;
    }
    const auto hasName = [&](const QString &path) { return path.section(m_separator, -1) == name; };
    if (use == NameUse::Reference && std::ranges::count_if(classes, hasName) == 1)
        return *std::ranges::find_if(classes, hasName);
    return m_scopes.last() + name;
}

/** The index of a class, looked up by name without type parameters. An unknown class is added. */
int DiagramReader::findOrAddClass(const QString &rawText, NameUse use)
{
    const QString name = convertMermaidGenerics(removeQuotes(rawText).replace(" ~", "~")).replace(" <", "<");
    const QString baseName = name.section(u'<', 0, 0);
    const QString key = resolveName(baseName, use);
    const QString package = m_packages.join("");
    if (!m_indexByName.contains(key)) {
        if (use == NameUse::Reference && m_syntax == DiagramSyntax::PlantUml && m_separator != "::" &&
            !rawText.startsWith(u'"') && baseName.contains("::"))
            throw InvalidValue(
                tr("A relation to the member %1 cannot be drawn. Relate the classes, and name the member in the label.")
                    .arg(baseName));
        if (use == NameUse::Reference && !m_separator.isEmpty() &&
            (m_knownScopes.contains(key + m_separator) || m_knownScopes.contains(baseName + m_separator)))
            throw InvalidValue(tr("A relation to the package %1 cannot be drawn. Relate its classes.").arg(baseName));
        m_indexByName.insert(key, m_diagram.addClass(key == baseName ? name : package + name));
    }
    const int index = m_indexByName[key];
    DiagramClass &diagramClass = m_diagram.getClassAt(index);
    if (diagramClass.getName().endsWith(baseName))
        diagramClass.setName(diagramClass.getName() + name.sliced(baseName.size()));
    if (use == NameUse::Declaration && !package.isEmpty()) {
        if (!m_packageByIndex.contains(index))
            diagramClass.setName(package + name);
        else if (m_packageByIndex[index] != package)
            throw InvalidValue(tr("Two packages declare %1, and names here are global. Rename one.").arg(baseName));
        m_packageByIndex.insert(index, package);
    }
    return index;
}

void DiagramReader::validateComplete() const
{
    if (m_openClass != NoClass)
        throw InvalidValue(tr("The braces of %1 are never closed. Add a } after its members.")
                               .arg(m_diagram.getClasses()[m_openClass].getName()));
    if (m_isInComment || !m_skipTerminator.isEmpty())
        throw InvalidValue(tr("A comment or a setting in the diagram is never closed. Add %1.")
                               .arg(m_isInComment ? "'/" : m_skipTerminator));
    if (m_indexByName.isEmpty())
        throw InvalidValue(tr("The diagram has no class. Add a line such as: class Animal"));
    if (m_syntax == DiagramSyntax::PlantUml && m_couldBeSequence)
        throw InvalidValue(
            tr("With arrows alone, PlantUML means a sequence diagram, and only class diagrams are drawn. "
               "If these are classes, add a line such as: class %1")
                .arg(m_diagram.getClasses().first().getName()));
}

} // namespace duelo
