#include "tests/e2e/server/arena_process.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Both dialects, route by route, and the documents that describe them. */
class ServerRoutesTest : public QObject {
    Q_OBJECT

    static constexpr const char *UnknownId = "00000000-0000-4000-8000-000000000000";

    static QJsonValue parseJson(const QByteArray &json) { return RawHttpResponse("\r\n\r\n" + json).toJson(); }

    static QString joinNames(const RawHttpResponse &response)
    {
        QStringList result;
        for (const QJsonValue character : response.toJson().toArray())
            result << character["name"].toString();
        return result.join(' ');
    }

    /** Whether `value` has the types and required fields of `schema`, and no field that `schema` lacks. */
    static bool matchesSchema(const QJsonValue &value, const QJsonValue &schema, const QJsonValue &document)
    {
        if (schema["$ref"].isString())
            return matchesSchema(value, document["components"]["schemas"][schema["$ref"].toString().section('/', -1)],
                                 document);
        if (schema["oneOf"].isArray())
            return matchesSchema(value, schema["oneOf"][0], document) !=
                   matchesSchema(value, schema["oneOf"][1], document);
        bool isValid = !schema["enum"].isArray() || schema["enum"].toArray().contains(value);
        for (const QJsonValue item : value.toArray())
            isValid = isValid && matchesSchema(item, schema["items"], document);
        for (const QJsonValue field : schema["required"].toArray())
            isValid = isValid && value.toObject().contains(field.toString());
        for (const QString &field : schema["properties"].isObject() ? value.toObject().keys() : QStringList())
            isValid = isValid && matchesSchema(value[field], schema["properties"][field], document);
        static const QHash<QString, QJsonValue::Type> types = {{"object", QJsonValue::Object},
                                                               {"array", QJsonValue::Array},
                                                               {"string", QJsonValue::String},
                                                               {"integer", QJsonValue::Double},
                                                               {"boolean", QJsonValue::Bool}};
        return isValid && value.type() == types.value(schema["type"].toString(), QJsonValue::Undefined);
    }

private slots:
    void createsAndValidatesCharactersInRoundsDialect()
    {
        const ArenaProcess arena;
        const RawHttpResponse created =
            arena.sendRequest("POST /character", R"({"name": "Gusnmg_Hujn", "profession": "MAGE"})");
        QCOMPARE(created.getStatus(), 201);
        QJsonObject character = created.toJson().toObject();
        const QString id = character.take("id").toString();
        QCOMPARE(character, parseJson(R"({"name": "Gusnmg_Hujn", "profession": "mage", "life": 12, "skill": 6,
                                       "strength": 5, "intelligence": 10, "status": "alive"})")
                                .toObject());
        const RawHttpResponse details = arena.sendRequest("GET /character/" + id.toUpper());
        QCOMPARE(details["character"], created.toJson());
        QCOMPARE(details["labels"]["speed"], "20% strength + 50% skill");
        QCOMPARE(arena.postJson("/character", {{"name", "GUSNMG_hujn"}, {"profession", "thief"}}).getStatus(), 409);
        for (const QString &name : QStringList{"", "a b", "R2", "João", "a\n", QString(33, 'a')})
            QCOMPARE(arena.postJson("/character", {{"name", name}, {"profession", "thief"}}).getStatus(), 400);
        QCOMPARE(arena.postJson("/character", {{"name", "a"}, {"profession", "bard"}}).getStatus(), 400);
        QCOMPARE(arena.sendRequest("GET /character/" + id + "x").getStatus(), 400);
        QCOMPARE(arena.sendRequest(QString("GET /character/") + UnknownId)["status"], 404);
    }

    void filtersAndPaginatesCharactersInRoundsDialect()
    {
        const ArenaProcess arena;
        for (const char *name : {"e", "d", "c", "b"})
            arena.createCharacter(name);
        arena.createCharacter("a", "mage");
        QCOMPARE(joinNames(arena.sendRequest("GET /character")), "e d c b a");
        QCOMPARE(joinNames(arena.sendRequest("GET /character?profession=warrior&pageNumber=1&pageSize=3")), "b");
        QCOMPARE(joinNames(arena.sendRequest("GET /character?pageSize=2")), "e d");
        QCOMPARE(joinNames(arena.sendRequest("GET /character?name=C&status=alive&pageNumber=0")), "c");
        QCOMPARE(arena.sendRequest("GET /character?pageNumber=2147483647&pageSize=2147483647").getBody(), "[]");
        const QString winner = arena.playBattle("d", "e").toJson().toArray().last().toString().left(1);
        QCOMPARE(joinNames(arena.sendRequest("GET /character?status=dead")), winner == "d" ? "e" : "d");
        for (const QString query : {"status=x", "profession=x", "pageNumber=-1", "pageSize=0", "pageSize=1.5"})
            QCOMPARE(arena.sendRequest("GET /character?" + query).getStatus(), 400);
    }

    void rejectsOutOfOrderActionsInRoundsDialect()
    {
        const ArenaProcess arena;
        const QString a = arena.createCharacter("a");
        const QString b = arena.createCharacter("b");
        QCOMPARE(arena.createBattle(a, a).getStatus(), 400);
        QCOMPARE(arena.createBattle(a, UnknownId).getStatus(), 400);
        const RawHttpResponse created = arena.createBattle(a, b);
        QCOMPARE(created["status"], "closed");
        const QString battle = created["id"].toString();
        QCOMPARE(arena.createBattle(arena.createCharacter("c"), a).getStatus(), 400);
        QCOMPARE(arena.playBattle("c", "a").getStatus(), 409);
        QCOMPARE(arena.playRound(battle, a, b).getStatus(), 422);
        QCOMPARE(arena.sendRequest("GET /battle/summary/" + battle)["text"], QJsonArray());
        const RawHttpResponse started = arena.sendRequest("PATCH /battle/" + battle);
        QCOMPARE(started["status"], "active");
        const QString starter = started["starterPlayer"].toString();
        QCOMPARE(arena.sendRequest("PATCH /battle/" + battle).getStatus(), 422);
        QCOMPARE(arena.playRound(battle, starter == a ? b : a, starter).getStatus(), 422);
        QCOMPARE(arena.playRound(battle, starter, starter).getStatus(), 422);
        QCOMPARE(arena.playRound(UnknownId, a, b).getStatus(), 422);
        QCOMPARE(arena.playRound("1", a, b).getStatus(), 400);
        for (const QString request : {"PATCH /battle/", "GET /battle/summary/"}) {
            QCOMPARE(arena.sendRequest(request + UnknownId).getStatus(), 404);
            QCOMPARE(arena.sendRequest(request + "1").getStatus(), 400);
        }
    }

    void playsBattleInRoundsDialect()
    {
        const ArenaProcess arena({"--seed", "1"});
        BattleClient battle(arena, "a", "b");
        QHash<QString, int> life = {{battle.getAttacker(), 20}, {battle.getDefender(), 20}};
        qsizetype blowCount = 0;
        while (life[battle.getAttacker()] > 0) {
            const QJsonValue round = battle.playRound(arena)["round"];
            QVERIFY(round.isObject());
            life[round["defensive"].toString()] -= round["calculatedAttack"].toInt();
            QCOMPARE(round["calculatedDamage"], life[round["defensive"].toString()]);
            ++blowCount;
        }
        QCOMPARE(arena.playRound(battle.getId(), battle.getAttacker(), battle.getDefender()).getStatus(), 422);
        QCOMPARE(arena.sendRequest("GET /character/" + battle.getAttacker())["character"]["status"], "dead");
        const RawHttpResponse summary = battle.requestSummary(arena);
        QCOMPARE(summary["text"].toArray().size(), blowCount + 2);
        QCOMPARE(summary["summary"]["rounds"][1].toArray().size(), blowCount);
        QVERIFY(summary["text"][blowCount].toString().endsWith(" com 0 pontos de vida restantes;"));
        QCOMPARE(summary["summary"]["rounds"][2]["message"],
                 QString("%1 venceu a batalha! %1 ainda tem %2 pontos de vida restantes!")
                     .arg(summary["winner"].toString())
                     .arg(life[battle.getDefender()]));
        QCOMPARE(arena.createBattle(battle.getAttacker(), arena.createCharacter("c")).getStatus(), 400);
        QCOMPARE(arena.createBattle(battle.getDefender(), arena.createCharacter("d"))["players"][0]["life"],
                 life[battle.getDefender()]);
    }

    void servesSimpleDialect()
    {
        const ArenaProcess arena({"--api", "simple"});
        const RawHttpResponse created =
            arena.postJson("/character", {{"character_name", "John"}, {"class_name", "Warrior"}});
        QCOMPARE(created["class"]["attributes"]["life"], parseJson(R"({"name": "Life", "value": 20})"));
        QCOMPARE(created["class"]["velocity_improvement"],
                 parseJson(R"([{"target_attribute": {"name": "Skill", "value": 5}, "improvement": 60},
                            {"target_attribute": {"name": "Intelligence", "value": 5}, "improvement": 20}])"));
        QCOMPARE(arena.sendRequest("GET /character/john").toJson(), parseJson(R"({"name": "John", "class": "Warrior",
            "life": "Life", "strength": "Strength", "skill": "Skill", "intelligence": "Intelligence",
            "attack": "80% de Strength+20% de Skill", "velocity": "60% de Skill+20% de Intelligence",
            "attributes": {"life": 20, "strength": 10, "skill": 5, "intelligence": 5, "attack": 9, "velocity": 4}})"));
        QCOMPARE(arena.sendRequest("GET /character").toJson(),
                 parseJson(R"([{"name":"John","class":"Warrior","is_alive":true}])"));
        QCOMPARE(arena.postJson("/character", {{"character_name", "JOHN"}, {"class_name", "mage"}}).getStatus(), 409);
        QCOMPARE(arena.sendRequest("POST /character", "{").getStatus(), 422);
        QCOMPARE(arena.sendRequest("GET /character/Mary").toJson().toObject().keys(), QStringList("message"));
        QCOMPARE(arena.playBattle("John", "Mary").getStatus(), 404);
        QCOMPARE(arena.playBattle("John", "john").getStatus(), 400);
        arena.createCharacter("Mary", "mage");
        const RawHttpResponse log = arena.playBattle("John", "Mary");
        QVERIFY(log.toJson()[0].toString().endsWith("), e irá começar!"));
        QVERIFY(log.toJson()[1].toString().endsWith(" pontos de vida restantes"));
        QCOMPARE(arena.playBattle("John", "Mary").getStatus(), 409);
        QCOMPARE(arena.sendRequest("GET /health").getBody(), R"({"Status":true})");
    }

    void documentsEveryRouteAndResponseInOpenApi()
    {
        const ArenaProcess arena;
        const RawHttpResponse openApiResponse = arena.sendRequest("GET /openapi.json");
        const QJsonValue document = openApiResponse.toJson();
        BattleClient battle(arena, "a", "b");
        const RawHttpResponse createdBattle =
            arena.createBattle(arena.createCharacter("c"), arena.createCharacter("d"));
        const auto postExample = [&](const QString &path) {
            const QJsonValue body = document["paths"][path]["post"]["requestBody"]["content"]["application/json"];
            return arena.postJson(path, body["example"].toObject());
        };
        const std::map<QString, RawHttpResponse> responses = {
            {"GET /openapi.json", openApiResponse},
            {"GET /health", arena.sendRequest("GET /health")},
            {"GET /metrics", arena.sendRequest("GET /metrics")},
            {"POST /rounds/character", postExample("/rounds/character")},
            {"GET /rounds/character", arena.sendRequest("GET /rounds/character")},
            {"GET /rounds/character/{id}", arena.sendRequest("GET /rounds/character/" + battle.getAttacker())},
            {"POST /rounds/battle", createdBattle},
            {"PATCH /rounds/battle/{id}", arena.sendRequest("PATCH /rounds/battle/" + createdBattle["id"].toString())},
            {"POST /rounds/round", battle.playToEnd(arena)},
            {"GET /rounds/battle/summary/{id}", battle.requestSummary(arena)},
            {"POST /simple/character", postExample("/simple/character")},
            {"GET /simple/character", arena.sendRequest("GET /simple/character")},
            {"GET /simple/character/{name}", arena.sendRequest("GET /simple/character/a")},
            {"POST /simple/game/start", postExample("/simple/game/start")}};
        QStringList documented;
        for (const QString &path : document["paths"].toObject().keys()) {
            for (const QString &method : document["paths"][path].toObject().keys()) {
                const QString route = method.toUpper() + ' ' + path;
                documented << QString(route).replace('{', ':').remove('}');
                QVERIFY2(responses.contains(route) && responses.at(route).getStatus() / 100 == 2, qPrintable(route));
                for (const RawHttpResponse &response :
                     {responses.at(route), arena.sendRequest(QString(route).remove('{'), "{}")}) {
                    const QJsonValue content =
                        document["paths"][path][method]["responses"][QString::number(response.getStatus())]["content"];
                    QVERIFY2(content["text/plain"].isObject() ||
                                 matchesSchema(response.toJson(), content["application/json"]["schema"], document),
                             response.getBytes());
                }
            }
        }
        QProcess process;
        process.start(getProgramPath("duelo-cli"), {"serve", "--routes"});
        QVERIFY(process.waitForFinished());
        const QStringList routes = QString(process.readAll()).trimmed().split('\n');
        QCOMPARE(QSet(routes.begin(), routes.end()), QSet(documented.begin(), documented.end()));
    }

    void exportsDashboardMetricsLabelledByRoutePattern()
    {
        const ArenaProcess arena;
        const QString id = arena.createCharacter("Secret");
        arena.createCharacter("b");
        arena.playBattle("Secret", "b");
        for (const QString &request : QStringList{"GET /character/" + id, "GET /rounds/character/" + id,
                                                  "GET /simple/character/Secret", "GET /Secret", "Secret /health"})
            arena.sendRequest(request);
        const QString text = arena.sendRequest("GET /metrics").getBody();
        QVERIFY(!text.contains("Secret") && !text.contains(id));
        QVERIFY(text.contains(R"(_total{method="GET",route="/rounds/character/:id",status="200"} 2)"));
        QVERIFY(text.contains(R"(duelo_characters{profession="warrior",status="dead"} 1)"));
        QVERIFY(text.contains(R"(duelo_battles{status="finished"} 1)"));
        const QJsonArray panels =
            parseJson(readFile(getSourcePath("resources/server/grafana-dashboard.json")))["panels"].toArray();
        QVERIFY(!panels.isEmpty());
        for (const QJsonValue panel : panels) {
            auto metrics = QRegularExpression(R"(duelo_\w+)").globalMatch(panel["targets"][0]["expr"].toString());
            QVERIFY(metrics.hasNext());
            while (metrics.hasNext())
                QVERIFY(text.contains('\n' + metrics.next().captured() + '{'));
        }
    }

    void populatesArenaWithDemoScript()
    {
        const ArenaProcess arena;
        QVERIFY(arena.getPort() > 0);
        QCOMPARE(QProcess::execute(getSourcePath("scripts/arena-demo"), {QString::number(arena.getPort()), "3", "0"}),
                 0);
        QCOMPARE(arena.sendRequest("GET /character?status=dead").toJson().toArray().size(), 3);
    }
};

QTEST_GUILESS_MAIN(ServerRoutesTest)
#include "server_routes_test.moc"
