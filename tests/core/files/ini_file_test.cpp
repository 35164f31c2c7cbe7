#include "core/files/ini_file.h"
#include "core/model/random.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class IniFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

private slots:
    void rewritesReleasedFilesByteForByte()
    {
        for (const QString name : {"settings.ini", "lock.ini"}) {
            const QString original = getSourcePath("tests/fixtures/release-7a3ae8e/" + name);
            QVERIFY(writeIniFile(m_directory.filePath("new/" + name), readIniFile(original).value()));
            QCOMPARE(readFile(m_directory.filePath("new/" + name)), readFile(original));
        }
    }

    void roundTripsArbitraryStrings()
    {
        const QString alphabet = "ab0x7 \t\r\n\\\"',;#=[]@%()/ç日";
        Random random(1);
        QVariantMap values = {{"list", QStringList{"a,", "b"}}, {"a b/c/d=e", "f"}};
        for (int index = 0; index < 500; ++index) {
            QString text;
            for (int length = random.generateInt(0, 8); length > 0; --length)
                text += alphabet[random.generateInt(0, static_cast<int>(alphabet.size()) - 1)];
            values.insert(QString("group/key%1").arg(index), text);
        }
        QVERIFY(writeIniFile(m_directory.filePath("a.ini"), values));
        const QVariantMap parsed = readIniFile(m_directory.filePath("a.ini")).value();
        for (const auto &[key, value] : values.asKeyValueRange())
            QCOMPARE(parsed.value(key), value);
    }
};

QTEST_GUILESS_MAIN(IniFileTest)
#include "ini_file_test.moc"
