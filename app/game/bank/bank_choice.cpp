#include "app/game/bank/bank_choice.h"

#include "app/game/bank/bank_locator.h"
#include "app/game/shared/settings_file.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "core/formats/questions/parsing/notes.h"

#include <QDir>

namespace duelo {
namespace {

bool isShippedBank(const QString &path)
{
    QFile shipped(":/questions/perguntas.csv");
    QFile file(path);
    if (QFile::exists(Notes::getSidecarPath(path)) || !QFileInfo(path).isFile() || !shipped.open(QIODevice::ReadOnly) ||
        !file.open(QIODevice::ReadOnly))
        return false;
    // Git and archivers may change the line endings.
    return file.read(2 * shipped.size()).replace('\r', "") == shipped.readAll().replace('\r', "");
}

BankFile getDefaultBankFile()
{
    const QString path = findDefaultBankPath(QDir::currentPath(), QCoreApplication::applicationDirPath());
    return Language::getCurrent() == Language::getEnglish() && isShippedBank(path) ? BankFile() : BankFile(path);
}

/** The settings in which earlier releases stored the read options of the active bank. */
QStringList getLegacyOptionKeys()
{
    return {"bank/encoding", "bank/sheet", "bank/columns", "bank/keyIsText", "bank/firstIsRight", "bank/keyBase"};
}

ReadOptions loadLegacyOptions(const SettingsFile &settings)
{
    ReadOptions options;
    options.setEncoding(settings.getValue("bank/encoding").toString());
    options.setSheet(settings.getValue("bank/sheet").toString());
    if (const QString base = settings.getValue("bank/keyBase").toString(); base == "0" || base == "1")
        options.setKeyBase(base.toInt());
    options.setKeyIsText(settings.getValue("bank/keyIsText").toBool());
    options.setFirstIsRight(settings.getValue("bank/firstIsRight").toBool());
    QList<ColumnRole> roles;
    for (const QString &name : settings.getValue("bank/columns").toString().split(' ', Qt::SkipEmptyParts))
        roles.append(MappingFile::parseColumnRole(name).value_or(ColumnRole::Ignored));
    options.setColumnRoles(roles);
    return options;
}

} // namespace

BankChoice::BankChoice(SettingsFile &settings, const QString &file)
    : m_settings(settings), m_mappings(settings.getDirectory()), m_chosen(loadPersistedFile())
{
    if (const BankFile argumentFile(file);
        !file.isEmpty() && !(m_chosen && m_chosen->getPath() == argumentFile.getPath()))
        m_chosen = BankFile(file, m_mappings.loadForImport(file));
}

BankFile BankChoice::getFile() const
{
    const BankFile requested = m_chosen ? *m_chosen : getDefaultBankFile();
    return requested.getPath() == m_lastRead.getPath() ? m_lastRead : requested;
}

void BankChoice::selectFile(const BankFile &file)
{
    m_chosen = m_lastRead = file;
    const bool isDefaultFile = file.getPath() == getDefaultBankFile().getPath() &&
                               MappingFile::isEmpty(file.getOptions()) && file.getConfirmedKeyDigest().isEmpty();
    if (isDefaultFile) {
        reset();
        m_lastRead = file;
    } else if (!file.getPath().isEmpty()) {
        persistChoice();
    }
}

bool BankChoice::isPersisted() const
{
    const std::optional<BankFile> persisted = loadPersistedFile();
    return m_chosen && persisted && persisted->getPath() == m_chosen->getPath();
}

void BankChoice::persistChoice()
{
    m_settings.setValue("bank/path", getFile().getPath());
    const QString digest = getFile().getConfirmedKeyDigest();
    m_settings.setValue("bank/keysConfirmed", digest.isEmpty() ? QVariant() : digest);
    if (m_mappings.save(getFile().getPath(), getFile().getOptions())) {
        for (const QString &key : getLegacyOptionKeys())
            m_settings.setValue(key, {});
    }
}

void BankChoice::reset()
{
    m_chosen.reset();
    m_lastRead = BankFile();
    if (!loadPersistedFile())
        return;
    for (const QString &key : getLegacyOptionKeys() << "bank/path" << "bank/keysConfirmed")
        m_settings.setValue(key, {});
}

std::optional<BankFile> BankChoice::loadPersistedFile() const
{
    const QVariant path = m_settings.getValue("bank/path");
    if (!path.isValid())
        return {};
    BankFile file(path.toString(), m_mappings.load(path.toString()).value_or(loadLegacyOptions(m_settings)));
    file.setConfirmedKeyDigest(m_settings.getValue("bank/keysConfirmed").toString());
    return file;
}

} // namespace duelo
