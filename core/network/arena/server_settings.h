#pragma once

#include <QCoreApplication>
#include <QHash>

#include <optional>

namespace duelo {

/** Named settings. In order of precedence: command-line flags, environment variables, a .env file. */
class ServerSettings {
    Q_DECLARE_TR_FUNCTIONS(ServerSettings)

public:
    /** Reads the file, if there is one: lines of NAME=value, with optional quotes and comments after a hash sign. */
    explicit ServerSettings(const QString &envFile);

    /** Records a flag's value, under the name of the variable that it overrides or else its own. */
    void setFlag(const QString &name, const QString &value) { m_flags.insert(name, value); }

    /** The value; empty if it is set nowhere. */
    QString getString(const QString &name) const;

    /** The value, if it is set. @throws InvalidValue unless it is an integer from 0 to `maximum`. */
    std::optional<qint64> getInteger(const QString &name, qint64 maximum) const;

    /** The value, or `fallback` if it is not set. @throws InvalidValue unless it is one of `choices`. */
    QString getChoice(const QString &name, const QStringList &choices, const QString &fallback) const;

private:
    QHash<QString, QString> m_file;
    QHash<QString, QString> m_flags;
};

} // namespace duelo
