#include "core/model/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace duelo {
namespace {

std::atomic<bool> isPortugueseInstalled = false;
const char *const TranslatorName = "duelo-translator";

void installCatalogue(const QString &fileName, const QString &directory)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(TranslatorName);
    if (translator->load(fileName, directory))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::optional<Language> Language::fromCode(const QString &code)
{
    const QString normalizedCode = code.toLower().replace('-', '_');
    if (normalizedCode == "pt_br" || normalizedCode == "pt")
        return getPortuguese();
    if (normalizedCode == "en")
        return getEnglish();
    return std::nullopt;
}

std::optional<Language> Language::extractFromArguments(QStringList &arguments)
{
    for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (arguments[i].startsWith("--lang="))
            return fromCode(arguments.takeAt(i).section('=', 1));
        if (arguments[i] == "--lang") {
            arguments.removeAt(i);
            return fromCode(i < arguments.size() ? arguments.takeAt(i) : QString());
        }
    }
    return getPortuguese();
}

Language Language::getCurrent()
{
    return isPortugueseInstalled ? getPortuguese() : getEnglish();
}

QString Language::getNativeName() const
{
    return *this == getPortuguese() ? "Português" : "English";
}

void Language::install() const
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(TranslatorName));
    isPortugueseInstalled = *this == getPortuguese();
    QLocale::setDefault(QLocale(isPortugueseInstalled ? "pt_BR" : "en_GB"));
    if (isPortugueseInstalled) {
        installCatalogue("qtbase_pt_BR", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("duelo_pt_BR", ":/translations");
    } else {
        installCatalogue("duelo_en", ":/translations");
    }
}

} // namespace duelo
