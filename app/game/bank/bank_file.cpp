#include "app/game/bank/bank_file.h"

#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "core/formats/questions/parsing/notes.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace duelo {
namespace {

/** Fits the shipped bank and its notes, plus a teacher's additions. */
constexpr qint64 SmallFileBytes = 512 * 1024;

size_t computeFileFingerprint(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return 0;
    // Hash the content of a small file: a quick edit can leave size and modification time unchanged.
    if (QFile file(path); info.size() <= SmallFileBytes && file.open(QIODevice::ReadOnly))
        return qHash(file.read(SmallFileBytes), 1);
    return qHashMulti(0, info.size(), info.lastModified());
}

int countProblems(const QuestionBank &bank, const QString &code)
{
    return static_cast<int>(std::ranges::count(bank.getProblems(), code, &Problem::getCode));
}

/** A hash of the content, which includes the key, of each question whose key was inferred. */
QString computeGuessedKeyDigest(const QuestionBank &bank)
{
    QSet<int> guessedLines;
    for (const Problem &problem : bank.getProblems()) {
        if (problem.getCode() == u"guessed-key")
            guessedLines.insert(problem.getLine());
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qsizetype index = 0; index < bank.getQuestions().size(); ++index) {
        if (guessedLines.contains(bank.getLineNumber(index)))
            hash.addData(bank.getQuestions()[index].getContentId().toRfc4122());
    }
    return QString::fromLatin1(hash.result().toHex());
}

bool isZipFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
}

} // namespace

BankFile::BankFile(const QString &path, ReadOptions options)
    : m_origin(path.isEmpty() ? Origin::BuiltIn : Origin::File),
      m_path(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath()), m_options(std::move(options))
{
}

BankFile BankFile::fromPastedText(const QString &text)
{
    BankFile file;
    file.m_origin = Origin::Clipboard;
    file.m_text = text;
    return file;
}

BankFile BankFile::createExample()
{
    BankFile file;
    file.m_origin = Origin::Example;
    QFile lesson(Language::getCurrent() == Language::getEnglish() ? ":/questions/example.md"
                                                                  : ":/questions/exemplo.md");
    if (lesson.open(QIODevice::ReadOnly))
        file.m_text = QString::fromUtf8(lesson.readAll());
    return file;
}

BankFile BankFile::withOptions(const ReadOptions &options) const
{
    BankFile file(m_path, options);
    file.m_origin = m_origin;
    file.m_text = m_text;
    file.m_confirmedKeyDigest = m_confirmedKeyDigest;
    return file;
}

size_t BankFile::computeFingerprint(const QString &path)
{
    return path.isEmpty()
               ? 0
               : qHashMulti(0, path, computeFileFingerprint(path), computeFileFingerprint(Notes::getSidecarPath(path)));
}

QString BankFile::getName() const
{
    if (m_origin == Origin::File)
        return QFileInfo(m_path).fileName();
    if (m_origin == Origin::BuiltIn)
        return tr("Built-in bank");
    return m_origin == Origin::Example ? tr("Example bank") : tr("Pasted text");
}

int BankFile::countUnconfirmedKeysIn(const QuestionBank &bank) const
{
    const int guessedCount = countProblems(bank, "guessed-key");
    // Earlier releases stored "true" instead of a digest.
    if (guessedCount == 0 || m_confirmedKeyDigest == u"true")
        return 0;
    return m_confirmedKeyDigest == computeGuessedKeyDigest(bank) ? 0 : guessedCount;
}

void BankFile::confirmKeys()
{
    m_confirmedKeyDigest = computeGuessedKeyDigest(m_bank);
}

BankFile BankFile::withoutSource() const
{
    BankFile file = *this;
    file.m_options.setKeepsSource(false);
    file.m_bank.setSourceLines({});
    return file;
}

bool BankFile::hasMissingPictures() const
{
    return countProblems(m_bank, "has-media") > 0;
}

bool BankFile::isSmall() const
{
    if (m_path.isEmpty())
        return m_text.size() <= SmallFileBytes;
    constexpr int TypicalCompressionRatio = 10;
    const qint64 bytes = QFileInfo(m_path).size() * (isZipFile(m_path) ? TypicalCompressionRatio : 1) +
                         QFileInfo(Notes::getSidecarPath(m_path)).size();
    return bytes <= SmallFileBytes;
}

void BankFile::read(const ReadOptions &options)
{
    // Computed before the read, so that a concurrent change is detected.
    m_fingerprint = computeFingerprint(m_path);
    m_language = Language::getCurrent();
    m_bank = parseBank(options);
    if (options.keepsSource() && !m_bank.getSourceLines().isEmpty()) {
        if (countProblems(m_bank, "stale-mapping") > 0)
            m_options.clearLineOverrides();
        m_options.setSourceDigest(MappingFile::computeSourceDigest(m_bank.getSourceLines()));
    }
}

BankDocumentFile BankFile::open(const ReadOptions &options) const
{
    return m_origin == Origin::File ? BankDocumentFile::open(m_path, options) : BankDocumentFile(parseBank(options));
}

QuestionBank BankFile::parseBank(const ReadOptions &options) const
{
    if (m_origin == Origin::File)
        return BankReader::read(m_path, options);
    return m_origin == Origin::BuiltIn ? BankReader::readBuiltIn(Language::getCurrent())
                                       : BankReader::fromText(m_text, options);
}

} // namespace duelo
