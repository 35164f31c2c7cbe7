#include "core/files/zip_archive.h"
#include "tests/support/lesson_steps.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/support/zip_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The .duelo archive. */
class LessonFileTest : public QObject {
    Q_OBJECT

    static QString getSamplePath() { return getSourcePath("tests/fixtures/lesson-v1.duelo"); }

    static QString getUnpackError(const QByteArray &bytes)
    {
        try {
            LessonFile::unpack(bytes);
            return {};
        } catch (const Failure &failure) {
            return failure.getMessage();
        }
    }

private slots:
    void readsVersion1AsAStudyLessonWithADuel()
    {
        const Handout handout = LessonFile::read(getSamplePath());
        QCOMPARE(handout.getTitle(), "Herança 1");
        QCOMPARE(handout.getKeyedQuestions().first().getPictures()["red.png"].getSize(), QSize(8, 8));
        QCOMPARE(handout.getDuelTerms()->getModeId(), "clash");
        QCOMPARE(handout.getDuelTerms()->getTimeLimit(), 30);
        QCOMPARE(handout.getRoster().getClasses().first().getLabel(), "2A (2026)");
        QCOMPARE(handout.getRoster().getStudents().first().getEnrolment(), "0012");
        QCOMPARE(handout.getStudents().first().getEnrolment(), "");
    }

    void writesAnAssessmentThatDependsOnNeitherKeyNorOrderNorPictureNames()
    {
        const Picture picture = LessonFile::read(getSamplePath()).getKeyedQuestions().first().getPictures()["red.png"];
        const auto writeJson = [&](const QList<Alternative> &alternatives, const QString &pictureName) {
            Question question("Which?", alternatives);
            question.setId(QUuid::createUuidV5({}, QString("question")));
            question.setExplanation("Because of " + pictureName);
            question.setPictures({{pictureName, picture}});
            Handout handout = Handout::create(
                {QUuid::createUuidV5({}, QString("lesson")), "T", Lesson::Purpose::Assessment, {question}});
            handout.setPublicKey(QByteArray(TeacherKey::PublicKeySize, '\x09'));
            return ZipArchive(LessonFile::pack(handout)).extractEntry("lesson.json");
        };
        QCOMPARE(writeJson({{"![x](right.png)", true}, {"one", false}, {"two", false}, {"six", false}}, "right.png"),
                 writeJson({{"two", true}, {"six", false}, {"![x](wrong.png)", false}, {"one", false}}, "wrong.png"));
    }

    void rejectsAnInvalidFieldWithItsCause_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *key, const QJsonValue &value, const char *cause) {
            QTest::newRow(name) << key << value << cause;
        };
        const QJsonObject question = createSampleQuestions(1).first().toJson();
        const auto replaceField = [question](const char *key, const QJsonValue &value) {
            QJsonObject changed = question;
            changed[key] = value;
            return QJsonArray{changed};
        };
        QJsonArray tooMany;
        while (tooMany.size() <= Lesson::MaxQuestions)
            tooMany.append(question);
        row("newer", "version", 3, "newer version");
        row("no version", "version", {}, "damaged");
        row("other format", "format", "duelo-results", "another kind");
        row("mode", "duel", QJsonObject{{"mode", "chess"}, {"length", 10}}, "a mode");
        row("length", "duel", QJsonObject{{"mode", "classic"}, {"length", -4}}, "damaged");
        row("type", "type", "exam", "damaged");
        row("no id", "id", {}, "damaged");
        row("title", "title", QString(999, 'x'), "title");
        row("no public key", "publicKey", {}, "public key");
        row("roll", "roll", 3, "damaged");
        row("no questions", "questions", QJsonArray(), "from 1 to 5000");
        row("too many", "questions", tooMany, "from 1 to 5000");
        row("too long", "questions", replaceField("statement", QString(5000, 'x')), "too long");
        row("a path", "questions", replaceField("pictures", QJsonObject{{"a.png", "../../aula.duelo"}}),
            "lacks a picture");
    }

    void rejectsAnInvalidFieldWithItsCause()
    {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        QJsonObject json = QJsonDocument::fromJson(
                               ZipArchive(packStudyLesson("T", createSampleQuestions(12))).extractEntry("lesson.json"))
                               .object();
        json[key] = value;
        const QString errorMessage = getUnpackError(createZipFile({{"lesson.json", QJsonDocument(json).toJson()}}));
        QVERIFY2(errorMessage.contains(cause), qPrintable(errorMessage));
    }

    void rejectsATruncatedOrOversizedFile()
    {
        const QByteArray validBytes = readFile(getSamplePath());
        for (qsizetype size = 0; size < validBytes.size(); size += 37)
            QVERIFY(getUnpackError(validBytes.first(size)).contains("not a whole lesson"));
        QVERIFY(getUnpackError(createZipFile({{"lesson.json", QByteArray(65 << 20, ' ')}})).contains("up to 64 MB"));
    }
};

QTEST_GUILESS_MAIN(LessonFileTest)
#include "lesson_file_test.moc"
