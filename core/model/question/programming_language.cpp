#include "core/model/question/programming_language.h"

#include <QHash>
#include <QRegularExpression>

namespace duelo {

QString getProgrammingLanguageId(const QString &rawName)
{
    if (rawName.isEmpty())
        return {};
    static const QRegularExpression version(R"((?<=[a-z+#]) ?\d[\d.]*$)");
    static const QHash<QString, QString> ids{
        {"java", "java"}, {"cpp", "cpp"},        {"c++", "cpp"},      {"c ++", "cpp"},      {"cxx", "cpp"},
        {"c#", "csharp"}, {"c sharp", "csharp"}, {"cs", "csharp"},    {"csharp", "csharp"}, {"python", "python"},
        {"py", "python"}, {"js", "javascript"},  {"ts", "typescript"}};
    const QString name = rawName.simplified().toLower();
    return ids.value(QString(name).remove(version), name);
}

QString getProgrammingLanguageName(const QString &id)
{
    static const QHash<QString, QString> names{{"cpp", "C++"}, {"csharp", "C#"}, {"javascript", "JavaScript"},
                                               {"php", "PHP"}, {"sql", "SQL"},   {"typescript", "TypeScript"}};
    return names.value(id, id.left(1).toUpper() + id.mid(1));
}

} // namespace duelo
