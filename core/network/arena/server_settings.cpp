#include "core/network/arena/server_settings.h"

#include "core/model/failure.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace duelo {

ServerSettings::ServerSettings(const QString &envFile)
{
    if (!QFileInfo(envFile).isFile())
        return;
    QFile file(envFile);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(tr("%1 cannot be read: %2.").arg(envFile, file.errorString()));
    // Other programs may share the file, so lines in any other format are ignored.
    static const QRegularExpression setting(R"re(^\s*(?:export\s+)?(\w+)\s*=\s*(?|'([^']*)'|"([^"]*)"|([^#]*)))re");
    QTextStream lines(&file);
    while (!lines.atEnd()) {
        if (const QRegularExpressionMatch match = setting.match(lines.readLine()); match.hasMatch())
            m_file.insert(match.captured(1), match.captured(2).trimmed());
    }
}

QString ServerSettings::getString(const QString &name) const
{
    return m_flags.value(name, qEnvironmentVariable(qPrintable(name), m_file.value(name)));
}

std::optional<qint64> ServerSettings::getInteger(const QString &name, qint64 maximum) const
{
    const QString text = getString(name);
    if (text.isEmpty() && !m_flags.contains(name))
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = text.toLongLong(&isNumber);
    if (!isNumber || value < 0 || value > maximum)
        throw InvalidValue(
            tr("%1 takes a whole number from 0 to %2, not \"%3\".").arg(name, QString::number(maximum), text));
    return value;
}

QString ServerSettings::getChoice(const QString &name, const QStringList &choices, const QString &fallback) const
{
    const QString text = getString(name);
    if (text.isEmpty())
        return fallback;
    if (!choices.contains(text.toLower()))
        throw InvalidValue(tr("%1 takes one of %2, not \"%3\".").arg(name, choices.join(", "), text));
    return text.toLower();
}

} // namespace duelo
