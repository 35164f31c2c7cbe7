#include "core/files/ini_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace duelo {
namespace {

QString encodeIniKey(const QString &key)
{
    return QString::fromLatin1(key.toLatin1().toPercentEncoding("/")).replace(u'/', u'\\');
}

QString encodeIniString(QString text)
{
    static const QRegularExpression needsNoQuotes(R"(\A[\w./-]*\z)");
    if (text.contains(needsNoQuotes))
        return text;
    // A single leading @ introduces the name of a type.
    if (text.startsWith(u'@'))
        text.prepend(u'@');
    return '"' + text.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)").replace('\r', R"(\r)") + '"';
}

QString encodeIniValue(const QVariant &value)
{
    QStringList items = value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList(value.toString());
    std::ranges::transform(items, items.begin(), encodeIniString);
    return items.join(", ");
}

} // namespace

std::optional<QVariantMap> readIniFile(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : file.allKeys())
        values.insert(key, file.value(key));
    return file.status() == QSettings::FormatError ? std::nullopt : std::optional(values);
}

WriteResult writeIniFile(const QString &path, const QVariantMap &values, QFile::Permissions permissions)
{
    QMap<QString, QString> sections;
    for (const auto &[key, value] : values.asKeyValueRange()) {
        const qsizetype slashIndex = key.indexOf(u'/');
        sections[slashIndex < 0 ? "General" : encodeIniKey(key.first(slashIndex))] +=
            encodeIniKey(key.sliced(slashIndex + 1)) + '=' + encodeIniValue(value) + '\n';
    }
    QStringList blocks;
    for (const auto &[name, lines] : sections.asKeyValueRange())
        blocks.append('[' + name + "]\n" + lines);
    QDir().mkpath(QFileInfo(path).absolutePath());
    return writeFileAtomically(path, blocks.join(u'\n').toUtf8(), permissions);
}

} // namespace duelo
