#include "app/game/launch_options.h"

#include "core/model/failure.h"
#include "core/model/version.h"
#include "core/storage/store.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace duelo {

LaunchOptions::LaunchOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("A quiz duel on object-oriented programming."));
    parser.addPositionalArgument(
        tr("FILE"), tr("A lesson (.duelo) or a question file. By default, the remembered one, else perguntas.csv."),
        '[' + tr("FILE") + ']');
    parser.addOptions({
        {{"h", "help"}, tr("Shows this help.")},
        {{"v", "version"}, tr("Shows the version.")},
        {"seed", tr("Makes tosses and shuffles repeatable."), "N"},
        {"data-dir", tr("Keeps records and settings in this folder."), "DIR"},
        {"lang", tr("The language for this run."), "pt_BR|en"},
        {"listen", tr("Opens a live class's room on this address of the machine."), tr("ADDRESS[:PORT]")},
        {"mute", tr("Starts with the sound off.")},
        {"fullscreen", tr("Starts on the whole screen.")},
    });
    if (!parser.parse(arguments))
        throw InvalidValue(parser.errorText() + ' ' + tr("See \"duelo --help\"."));
    if (parser.positionalArguments().size() > 1)
        throw InvalidValue(tr("Give one question file. Put quotes around a name with spaces."));
    if (parser.isSet("help"))
        m_infoText = parser.helpText();
    else if (parser.isSet("version"))
        m_infoText = "duelo " + getVersion() + '\n';

    if (parser.isSet("seed")) {
        bool isNumber = false;
        m_seed = parser.value("seed").toUInt(&isNumber);
        if (!isNumber)
            throw InvalidValue(tr("--seed takes a whole number from 0 to 4294967295."));
    }
    if (parser.isSet("lang")) {
        m_language = Language::fromCode(parser.value("lang"));
        if (!m_language)
            throw InvalidValue(tr("--lang takes pt_BR or en."));
    }
    if (parser.isSet("listen")) {
        m_listen.setAuthority(parser.value("listen"), QUrl::StrictMode);
        if (!m_listen.isValid() || m_listen.host().isEmpty())
            throw InvalidValue(tr("--listen takes an address and perhaps a port, such as 192.168.0.7:8080."));
    }
    if (!parser.positionalArguments().isEmpty())
        m_file = QFileInfo(parser.positionalArguments().first()).absoluteFilePath();
    m_dataDirectory = parser.isSet("data-dir") ? parser.value("data-dir") : Store::getDefaultDataDirectory();
    m_mute = parser.isSet("mute");
    m_fullScreen = parser.isSet("fullscreen");
}

} // namespace duelo
