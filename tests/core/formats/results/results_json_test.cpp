#include "core/formats/results/results_json.h"
#include "tests/core/classroom/results_fixture.h"

#include <QJsonArray>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The export format. */
class ResultsJsonTest : public QObject {
    Q_OBJECT

private slots:
    void rejectsAnInvalidExport()
    {
        const QJsonObject valid = ResultsJson::write(createTwoMatchResults());
        QCOMPARE(ResultsJson::write(ResultsJson::read(valid)), valid);
        const auto replaceField = [](QJsonObject json, const QString &key, const QJsonValue &value) {
            json[key] = value;
            return json;
        };
        QList<QJsonObject> invalid = {{},
                                      replaceField(valid, "version", ResultsJson::Version + 1),
                                      replaceField(valid, "questions", QJsonArray()),
                                      replaceField(valid, "players", QJsonArray()),
                                      replaceField(valid, "matches", 3)};
        for (const QJsonArray &answer : {QJsonArray{2, 0, 0, 1}, {0, 99, 0, 1}, {0, 0, 4, 1}, {0, 0, 0, 1e18}, {}}) {
            const QJsonObject match =
                replaceField(valid["matches"][0].toObject(), "answers", QJsonArray{QJsonValue(answer)});
            invalid.append(replaceField(valid, "matches", QJsonArray{match}));
        }
        for (const QJsonObject &json : std::as_const(invalid))
            QVERIFY_THROWS_EXCEPTION(InvalidValue, ResultsJson::read(json));
    }
};

QTEST_GUILESS_MAIN(ResultsJsonTest)
#include "results_json_test.moc"
