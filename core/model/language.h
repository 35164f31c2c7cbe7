#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace duelo {

/** A supported user-interface language. */
class Language {
public:
    /** Returns Brazilian Portuguese, the default at startup. */
    static Language getPortuguese() { return Language("pt_BR"); }

    /** Returns English, the language of the source strings. */
    static Language getEnglish() { return Language("en"); }

    /** Returns every supported language. */
    static QList<Language> getAll() { return {getPortuguese(), getEnglish()}; }

    /** Parses "pt_BR", "pt-BR", "pt" or "en", ignoring case. @return nullopt for any other `code`. */
    static std::optional<Language> fromCode(const QString &code);

    /**
     * Removes "--lang CODE" or "--lang=CODE" from `arguments`.
     * @return Portuguese if the option is absent; nullopt if CODE is unsupported.
     */
    static std::optional<Language> extractFromArguments(QStringList &arguments);

    /** Returns the most recently installed language; English before the first install(). */
    static Language getCurrent();

    /** Returns "pt_BR" or "en". */
    QString getCode() const { return m_code; }

    /** Returns the language's name in that language. */
    QString getNativeName() const;

    /** Applies this language to tr(), Qt's standard dialogs and the default QLocale. Requires a QCoreApplication. */
    void install() const;

    /** Compares the language codes. */
    bool operator==(const Language &other) const = default;

private:
    explicit Language(QString code) : m_code(std::move(code)) {}

    QString m_code;
};

} // namespace duelo
