#include "core/classroom/handouts/personal_code.h"
#include "core/files/zip_archive.h"
#include "core/formats/lessons/submission_file.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/backup/backup_restorer.h"
#include "core/storage/backup/backup_writer.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/storage/school_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Lessons from the teacher's records, through students' machines, and back. */
class LessonRepositoryTest : public QObject {
    Q_OBJECT

    static constexpr int IssueDay = 10;
    static constexpr int DeadlineDay = 15;

    std::unique_ptr<SchoolFixture> m_school;
    Questions m_questions = createSampleQuestions(4);
    QUuid m_lessonId;

    LessonRepository getLessons() const { return m_school->teacher.getLessons(); }
    Lesson getLesson() const { return getLessons().find(m_lessonId).value().value(); }
    QString getDirectory() const { return m_school->getPath("pen"); }
    QString getLessonPath() const { return m_school->getPath("pen/a.duelo"); }

    qint64 getTimeOfDay(int day) const
    {
        Store clock(m_school->getPath("clock"), Store::Mode::Interactive);
        setDay(clock, day);
        return clock.getAnswerLogs().getCurrentTime();
    }

    void issue(Lesson::Purpose purpose)
    {
        Lesson lesson(m_lessonId = QUuid::createUuid(), "Herança", purpose, m_questions);
        lesson.setClassId(m_school->classId);
        lesson.setDeadline(QDateTime::fromMSecsSinceEpoch(getTimeOfDay(DeadlineDay)));
        getLessons().issue(lesson, getLessonPath()).value();
    }

    Student getStudent(const QString &nickname) const { return {m_school->findPlayerId(nickname), nickname, {}}; }

    QString getCode(const QString &nickname) const
    {
        return getLesson().getPurpose() == Lesson::Purpose::Study
                   ? QString()
                   : TeacherKey::load(m_school->getPath("teacher"))
                         ->derivePersonalCode(m_lessonId, getStudent(nickname).getId());
    }

    LessonSession answer(Store &lab, const QString &nickname, const QString &answers, int day = IssueDay + 1) const
    {
        setDay(lab, day);
        LessonSession session =
            startSession(lab, LessonFile::read(getLessonPath()), getStudent(nickname), getCode(nickname));
        answerQuestions(lab, session, m_questions, answers);
        return session;
    }

    void handIn(Store &lab, const QString &nickname, const QString &answers, int day = IssueDay + 1) const
    {
        lab.getAnswerLogs().handIn(answer(lab, nickname, answers, day), getDirectory()).value();
    }

    ImportSummary collect(int day = DeadlineDay + 5)
    {
        setDay(m_school->teacher, day);
        return m_school->teacher.getSources().importResults({getDirectory()}, {}, {}).value();
    }

    /** Such as "2/3" for two right of three answered, with " late"; or "missing". */
    QString describeWork(const QString &nickname) const
    {
        const Results results = m_school->teacher.getResults().loadLessons(m_school->classId).value();
        const Submission *submission = results.findSubmission(m_lessonId, m_school->findPlayerId(nickname));
        if (!submission)
            return "missing";
        const auto rightCount = std::ranges::count_if(submission->getAnswers(),
                                                      [&](const GivenAnswer &given) { return results.isRight(given); });
        return QString("%1/%2").arg(rightCount).arg(submission->getAnswers().size()) +
               (getLesson().isLate(submission->getTime()) ? " late" : "");
    }

    QStringList listResultsFiles() const
    {
        QStringList paths;
        for (const QFileInfo &file : QDir(getDirectory()).entryInfoList({"*.duelo-resultados"}))
            paths.append(file.filePath());
        return paths;
    }

    /** Collects an assessment, sets weight 3, voids the last question, overrides Beatriz and excuses Caio. */
    void collectAndAdjustMarks()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Débora", "RRwR");
        handIn(m_school->lab1, "Beatriz", "w");
        collect();
        MarkRepository marks = m_school->teacher.getMarks();
        const Gradebook gradebook = marks.loadGradebook(m_school->classId).value();
        MarkColumn column = gradebook.getColumns()[gradebook.findColumnIndex(m_lessonId)];
        column.setWeight(3);
        column.setVoided(column.getQuestions().last().getId(), true);
        marks.saveColumnSettings(column).value();
        marks.saveAdjustment(m_lessonId, m_school->findPlayerId("Beatriz"), MarkAdjustment::createOverride(7.5, "Oral"))
            .value();
        marks.saveAdjustment(m_lessonId, m_school->findPlayerId("Caio"), MarkAdjustment::createExcuse("Ill")).value();
    }

    /** The lesson's column in `store`: its settings, then each student's mark, note and state. */
    QStringList formatMarks(const Store &store) const
    {
        const Gradebook gradebook = store.getMarks().loadGradebook(m_school->classId).value();
        const qsizetype columnIndex = gradebook.findColumnIndex(m_lessonId);
        const MarkColumn &column = gradebook.getColumns()[columnIndex];
        QStringList lines{QString("weight %1, voided %2").arg(column.getWeight()).arg(column.isVoided(3))};
        for (qsizetype row = 0; row < gradebook.getStudents().size(); ++row) {
            const Student &student = gradebook.getStudents()[row];
            const MarkCell &cell = gradebook.getCell(row, columnIndex);
            lines.append(QStringList{student.getNickname(), QString::number(cell.getMark().value_or(-1), 'f', 1),
                                     column.getAdjustment(student.getId()).getNote(), cell.getStateName()}
                             .join('|'));
        }
        return lines;
    }

private slots:
    void init()
    {
        m_school = std::make_unique<SchoolFixture>();
        m_questions = createSampleQuestions(4);
        QDir().mkpath(getDirectory());
        setDay(m_school->teacher, IssueDay);
    }

    void writesNoPrivateDataInALesson()
    {
        m_questions[0].setExplanation("secret reason");
        issue(Lesson::Purpose::Assessment);
        const QByteArray json = ZipArchive(readFile(getLessonPath())).extractEntry("lesson.json");
        QVERIFY(json.contains("Beatriz Souza Lima"));
        for (const QByteArray &secret : QByteArrayList{"example.org", "31998765432", "\"0012\"", "enrolments", "lock\"",
                                                       "correct", "secret reason", getCode("Caio").toUtf8()})
            QVERIFY2(!json.contains(secret), secret);
#ifndef Q_OS_WIN
        QVERIFY(!(QFileInfo(m_school->getPath("teacher/teacher.key")).permissions() &
                  (QFile::ReadGroup | QFile::ReadOther)));
#endif
    }

    void gradesAnAssessmentByTheTeachersCopy()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Beatriz", "RwRR");
        handIn(m_school->lab1, "Caio", "w");
        QCOMPARE(collect().getMessage(), "2 files read. 5 new answers to lessons.");
        QCOMPARE(describeWork("Beatriz"), "3/4");
        QCOMPARE(describeWork("Caio"), "0/1");
        QCOMPARE(describeWork("Débora"), "missing");
        QCOMPARE(m_school->getAnswerTally(), Tally(3, 5));
        QCOMPARE(collect().getMessage(), "2 files read. No new result.");
        QCOMPARE(m_school->teacher.getSources().getAll().value().size(), 2);
    }

    void leavesNoNameOrResponseOnTheLabOrTheSharedDrive()
    {
        issue(Lesson::Purpose::Assessment);
        Store home(m_school->getPath("home"));
        handIn(home, "Beatriz", "RR");
        QVERIFY(home.getResults().load().value().getStudents().isEmpty());
        const QByteArray bytes = readFile(m_school->getPath("home/duelo.sqlite")) +
                                 readFile(listResultsFiles().first()) + listResultsFiles().first().toUtf8();
        for (const QByteArray &secret : QByteArrayList{"Beatriz", getCode("Beatriz").toUtf8(), "\"answers\"",
                                                       getStudent("Beatriz").getId().toByteArray(QUuid::WithoutBraces)})
            QVERIFY2(!bytes.contains(secret), secret);
    }

    void resumesAnAssessmentOnlyWithItsCodeAndNeverRewritesAFile()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Caio", "Rw");
        const QString firstPath = listResultsFiles().first();
        const QByteArray firstBytes = readFile(firstPath);
        QCOMPARE(startSession(m_school->lab1, LessonFile::read(getLessonPath()), getStudent("Caio"), "X")
                     .getQuestionNumber(),
                 1);
        QCOMPARE(answer(m_school->lab1, "Caio", "").getQuestionNumber(), 3);
        handIn(m_school->lab1, "Caio", "RR");
        QCOMPARE(listResultsFiles().size(), 2);
        QCOMPARE(readFile(firstPath), firstBytes);
        QFile::remove(firstPath);
        collect();
        QCOMPARE(describeWork("Caio"), "3/4");
    }

    void keepsTheFirstAnswerWhicheverIsCollectedFirst()
    {
        issue(Lesson::Purpose::Assessment);
        const LessonSession first = answer(m_school->lab1, "Caio", "ww", IssueDay + 1);
        handIn(m_school->lab2, "Caio", "RRR", IssueDay + 2);
        collect();
        m_school->lab1.getAnswerLogs().handIn(first, getDirectory()).value();
        collect();
        QCOMPARE(describeWork("Caio"), "1/3");
    }

    void decidesLatenessDespiteAWrongClock_data()
    {
        QTest::addColumn<int>("labDay");
        QTest::addColumn<int>("collectionDay");
        QTest::addColumn<QString>("expected");
        QTest::newRow("on time, collected late") << 12 << 20 << "1/1";
        QTest::newRow("late") << 16 << 20 << "1/1 late";
        QTest::newRow("a year ahead, collected on time") << 377 << 14 << "1/1";
        QTest::newRow("a year behind, collected on time") << -353 << 14 << "1/1";
        QTest::newRow("a year ahead, collected late") << 377 << 20 << "1/1 late";
        QTest::newRow("a year behind, collected late") << -353 << 20 << "1/1 late";
    }

    void decidesLatenessDespiteAWrongClock()
    {
        QFETCH(int, labDay);
        QFETCH(int, collectionDay);
        QFETCH(QString, expected);
        issue(Lesson::Purpose::Study);
        handIn(m_school->lab1, "Caio", "R", labDay);
        for (const int day : {collectionDay, 30, 500}) {
            collect(day);
            QCOMPARE(describeWork("Caio"), expected);
        }
    }

    void rejectsEveryAlteredByteAndNamesTheFile()
    {
        issue(Lesson::Purpose::Study);
        handIn(m_school->lab1, "Caio", "R");
        const QString path = listResultsFiles().first();
        const QByteArray original = readFile(path);
        const TeacherKey key = TeacherKey::load(m_school->getPath("teacher")).value();
        for (qsizetype index = 0; index < original.size(); ++index) {
            QByteArray altered = original;
            altered[index] = static_cast<char>(altered[index] ^ 1);
            QVERIFY_THROWS_EXCEPTION(InvalidValue, SubmissionFile::unpack(altered, key));
            QVERIFY_THROWS_EXCEPTION(InvalidValue, SubmissionFile::unpack(original.first(index), key));
        }
        writeFile(path, original + ' ');
        handIn(m_school->lab1, "Beatriz", "R");
        const QStringList problems = collect().getProblems();
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems.first().contains(QFileInfo(path).fileName()) && problems.first().contains("altered"));
        QCOMPARE(describeWork("Caio") + ' ' + describeWork("Beatriz"), "missing 1/1");
    }

    void rejectsWorkWithoutTheStudentsCode()
    {
        issue(Lesson::Purpose::Assessment);
        const QUuid caioId = getStudent("Caio").getId();
        QVERIFY_THROWS_EXCEPTION(InvalidValue, PersonalCode::parse(getCode("Beatriz"), m_lessonId, caioId));
        LessonSession session = startSession(m_school->lab1, LessonFile::read(getLessonPath()), getStudent("Caio"),
                                             PersonalCode::create(QByteArray(12, 'x'), m_lessonId, caioId));
        answerQuestions(m_school->lab1, session, m_questions, "ww");
        m_school->lab1.getAnswerLogs().handIn(session, getDirectory()).value();
        QVERIFY(collect().getProblems().value(0).contains("Caio Prado"));
        QCOMPARE(describeWork("Caio"), "missing");
    }

    void countsNoPlainFileForALesson()
    {
        issue(Lesson::Purpose::Study);
        m_school->savePractice(m_school->lab1, "Caio", 0, true);
        QCOMPARE(m_school->importLabResults().getPracticeCount(), 1);
        QCOMPARE(describeWork("Caio"), "missing");
    }

    void handsInAfterAKillButNotADiscardedSession()
    {
        issue(Lesson::Purpose::Study);
        answer(m_school->lab1, "Caio", "RR");
        m_school->lab1.getAnswerLogs().discard(answer(m_school->lab1, "Beatriz", "w")).value();
        for (int count = 0; count < 2; ++count)
            Store(m_school->getPath("lab1"))
                .getAnswerLogs()
                .handInPending(LessonFile::read(getLessonPath()), getDirectory())
                .value();
        QCOMPARE(listResultsFiles().size(), 1);
        collect();
        QCOMPARE(describeWork("Caio") + ' ' + describeWork("Beatriz"), "2/2 missing");
    }

    void gradesAnOldFileOfAnEditedLessonByTheCorrectedKey()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Caio", "RRRR");
        const QString code = getCode("Caio");
        Lesson edited = getLesson();
        Question reworded("Reworded?", m_questions[1].getAlternatives());
        reworded.setId(m_questions[1].getId());
        edited.setQuestions({shiftKey(m_questions[0]), reworded, m_questions[2]});
        setDay(m_school->teacher, IssueDay + 3);
        getLessons().issue(edited, getLessonPath()).value();
        QCOMPARE(getLesson().getIssueTime().toMSecsSinceEpoch(), getTimeOfDay(IssueDay));
        QCOMPARE(getLesson().getQuestions().size(), 3);
        QCOMPARE(getCode("Caio"), code);
        QCOMPARE(collect().getProblems(), QStringList());
        QCOMPARE(describeWork("Caio"), "3/4");
        QCOMPARE(m_school->teacher.getAnswerKeys().countChangedGrades(m_questions).value(), 1);
        m_school->teacher.getAnswerKeys().regradeAnswers(m_questions).value();
        QCOMPARE(describeWork("Caio"), "4/4");
    }

    void schedulesRevisionOfAnAssessmentOnlyAfterItsCorrection()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Caio", "Rww");
        collect(IssueDay + 2);
        const LearningRepository learning = m_school->teacher.getLearning();
        QCOMPARE(learning.getProgress(getStudent("Caio").getId()).value().getDueQuestions().size(), 0);
        getLessons().issueCorrection(m_lessonId, m_school->getPath("c.duelo")).value();
        QVERIFY(LessonFile::read(m_school->getPath("c.duelo")).getKeyedQuestions() == m_questions);
        QCOMPARE(getLesson().getDeadline()->toMSecsSinceEpoch(), getTimeOfDay(IssueDay + 2));
        const Progress progress = learning.getProgress(getStudent("Caio").getId()).value();
        QCOMPARE(progress.getDueQuestions().size(), 2);
        QCOMPARE(learning.getLessonQuestions(progress.getRevision()).value().size(), 2);
    }

    void removesOneStudentsWorkAndKeepsTheErasedErased()
    {
        issue(Lesson::Purpose::Study);
        handIn(m_school->lab1, "Caio", "R");
        collect();
        m_school->teacher.getSources()
            .remove({m_school->teacher.getSources().getAll().value().first().getKey()})
            .value();
        QCOMPARE(describeWork("Caio"), "missing");
        collect();
        m_school->teacher.getClasses().erase(m_school->classId).value();
        QCOMPARE(collect().getLessonAnswerCount(), 0);
        QVERIFY(!readFile(m_school->getPath("teacher/duelo.sqlite")).contains("Caio"));
    }

    void addsATypedNameOnceForALessonWithoutAClass()
    {
        getLessons().issue({QUuid::createUuid(), "T", Lesson::Purpose::Study, m_questions}, getLessonPath()).value();
        for (const auto &[lab, name] :
             {std::pair(&m_school->lab1, "Íris Melo"), std::pair(&m_school->lab2, " íris  MELO")}) {
            LessonSession session =
                startSession(*lab, LessonFile::read(getLessonPath()), Handout::createTypedStudent(name));
            answerQuestions(*lab, session, m_questions, "R");
            session.addFlag(m_questions[0].getId(), "ambiguous");
            lab->getAnswerLogs().handIn(session, getDirectory()).value();
        }
        QCOMPARE(collect().getProblems(), QStringList());
        QCOMPARE(m_school->teacher.getResults().load().value().getStudents().size(), 4);
        QCOMPARE(m_school->teacher.getFlags().getOpenFlags().value().size(), 2);
    }

    void mergesFilesInMemoryOnlyWithTheTeachersKey()
    {
        issue(Lesson::Purpose::Assessment);
        handIn(m_school->lab1, "Caio", "Rw");
        Results results = m_school->teacher.getResults().load().value();
        QStringList problems;
        ResultsSourceReader::addSubmissions(results, listResultsFiles(), m_school->getPath("lab1"), problems);
        QVERIFY(problems.value(0).contains("no teacher's key"));
        ResultsSourceReader::addSubmissions(results, listResultsFiles(), m_school->getPath("teacher"), problems);
        QCOMPARE(Report(results).getScorecard().getOverall(), Tally(1, 2));
    }

    void neverReplacesADamagedKey()
    {
        const QString path = m_school->getPath("teacher/teacher.key");
        QByteArray damaged = readFile(path);
        damaged[30] = damaged[30] == '0' ? '1' : '0';
        writeFile(path, damaged);
        QVERIFY(!getLessons().issue({QUuid::createUuid(), "T", Lesson::Purpose::Study, m_questions}, getLessonPath()));
        QCOMPARE(readFile(path), damaged);
    }

    void storesNoLessonWhoseFileCannotBeWritten()
    {
        QVERIFY(!getLessons().issue({QUuid::createUuid(), "T", Lesson::Purpose::Study, m_questions},
                                    m_school->getPath("none/a.duelo")));
        QCOMPARE(getLessons().getAll().value().size(), 1);
    }

    void handsInAVersion1LessonAsOneStudentsPlainResults()
    {
        const Handout handout = LessonFile::read(getSourcePath("tests/fixtures/release-7a3ae8e/lesson/objetos.duelo"));
        LessonSession session = startSession(m_school->lab1, handout, handout.getStudents().first());
        answerQuestions(m_school->lab1, session, handout.getKeyedQuestions(), "Rw");
        m_school->lab1.getAnswerLogs().handIn(session, getDirectory()).value();
        const Results results =
            ResultsJsonFile::read(QDir(getDirectory()).entryInfoList({"*.json"}).value(0).filePath());
        QCOMPARE(results.getStudents().size(), 1);
        QCOMPARE(results.getStudents().first().getEnrolment(), "");
        QCOMPARE(Report(results).getScorecard().getOverall(), Tally(1, 2));
    }

    void keepsTheImportDateOfASubmissionThatIsCollectedAgain()
    {
        issue(Lesson::Purpose::Study);
        handIn(m_school->lab1, "Caio", "RRRR");
        collect(DeadlineDay - 1);
        collect(DeadlineDay + 5);
        QCOMPARE(m_school->teacher.getSources().getAll().value().first().getImportTime().date(),
                 QDateTime::fromMSecsSinceEpoch(getTimeOfDay(DeadlineDay - 1)).date());
    }

    void keepsAdjustmentsWhenResultsAreCollectedAgain()
    {
        collectAndAdjustMarks();
        const QStringList expected = formatMarks(m_school->teacher);
        QVERIFY(expected.contains("Beatriz|7.5|Oral|partial") && expected.contains("Caio|-1.0|Ill|excused"));
        QCOMPARE(expected.first(), "weight 3, voided 1");
        collect(DeadlineDay + 6);
        QCOMPARE(formatMarks(m_school->teacher), expected);

        handIn(m_school->lab1, "Beatriz", "RRR");
        handIn(m_school->lab2, "Caio", "RRRR");
        collect(DeadlineDay + 7);
        const QStringList actual = formatMarks(m_school->teacher);
        QVERIFY(actual.contains("Beatriz|7.5|Oral|done") && actual.contains("Caio|-1.0|Ill|excused"));
    }

    void restoresTheSameMarksAndTheKeyForUncollectedResults()
    {
        collectAndAdjustMarks();
        handIn(m_school->lab1, "Beatriz", "RRR");
        const QString backupPath = m_school->getPath("a.duelo-backup");
        BackupWriter(m_school->getPath("teacher")).write(backupPath);
        const BackupRestorer restorer(m_school->getPath("restored"));
        restorer.stage(backupPath);
        restorer.commit();
        restorer.apply();

        Store restored(m_school->getPath("restored"), Store::Mode::Interactive);
        setDay(restored, DeadlineDay + 5);
        QCOMPARE(formatMarks(restored), formatMarks(m_school->teacher));
        restored.getSources().importResults({getDirectory()}, {}, {}).value();
        QVERIFY(formatMarks(restored).contains("Beatriz|7.5|Oral|done"));
    }

    void writesOnlyInsideTheLessonDirectory()
    {
        for (const char *title : {"../../x", "/etc/x", "C:\\x", "..", "NUL", "a\"b?*"})
            QVERIFY2(!Handout::createFileStem(title).contains(QRegularExpression("[./\\\\:\"?*]|^NUL$|^$")), title);
        issue(Lesson::Purpose::Study);
        QVERIFY(!m_school->lab1.getAnswerLogs().handIn(answer(m_school->lab1, "Caio", "R"),
                                                       m_school->getPath("unplugged")));
    }
};

QTEST_GUILESS_MAIN(LessonRepositoryTest)
#include "lesson_repository_test.moc"
