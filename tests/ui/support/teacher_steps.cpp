#include "tests/ui/support/teacher_steps.h"

#include "core/classroom/handouts/personal_code.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"

#include <QLabel>

namespace duelo::test {

QString writeClassList(const GameDriver &game)
{
    return writeFile(
        game.path("2A.csv"),
        "Matrícula;Nome;E-mail\n0012;Ana Clara Exemplo;ana@example.com\n0034;Ana Paula Modelo;paula@example.com\n"
        "0056;João Fictício;joao@example.com\n0078;João Fictício;outro@example.com\n0090;Zélia Amostra;zelia@example.com\n");
}

void importClass(GameDriver &game, const QString &path)
{
    game.pressAll({"Classes", "Import a class"});
    chooseFile(game, path);
    game.type(GameDriver::say("Term"), "2026");
    game.pressAll({"Import", "Back"});
}

QString setPin(GameDriver &game, const QString &pin)
{
    game.pressAll({"Set a PIN"});
    game.type(GameDriver::say("New PIN"), pin);
    game.type(GameDriver::say("The same PIN again"), pin);
    game.pressAll({"Save"});
    const QString code = dynamic_cast<QLabel &>(*game.window().focusWidget()).text();
    game.pressAll({"I wrote it down"});
    return code;
}

void typePin(GameDriver &game, const QString &pin)
{
    game.type("PIN", pin);
    game.key(Qt::Key_Return);
}

void saveLesson(GameDriver &game, const QString &title, const QString &path, const QStringList &options)
{
    game.pressAll(QStringList{"Lessons", "Continue"} + options);
    game.type(GameDriver::say("Title of the lesson"), title);
    game.pressAll({"Save the lesson"});
    chooseFile(game, path);
    game.pressAll({options.contains("Assessment") ? "Later" : "OK", "Not now", "Back"});
}

void tickFirstQuestions(GameDriver &game, int count)
{
    game.control(GameDriver::say("Questions to choose from")).setFocus();
    for (int index = 0; index < count; ++index) {
        game.key(Qt::Key_Space);
        game.key(Qt::Key_Down);
    }
}

void identifyInLesson(GameDriver &game, const QString &search)
{
    game.type(GameDriver::say("Search"), search);
    game.pressAll({"Start", "That's me"});
}

QString getPersonalCode(const GameDriver &game, const QString &nickname)
{
    const Store store(game.dataDir());
    for (const auto &[student, code] :
         store.getLessons().getPersonalCodes(store.getLessons().getAll().value().first()).value()) {
        if (student.getNickname() == nickname)
            return PersonalCode::format(code);
    }
    return {};
}

} // namespace duelo::test
