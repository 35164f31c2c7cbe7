#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/tour.h"

namespace duelo::test {

void tourAssistedImport(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    dropFile(game,
             writeFile(game.path("prova.txt"),
                       "<q> O que o encapsulamento protege?\n~ O estado do objeto\n~ O nome da classe\n~ A pilha\n"
                       "<q> Quando um construtor é executado?\n~ Ao compilar\n~ Ao importar\n~ Ao criar o objeto\n"
                       "<q> O que é uma instância?\n~ Um pacote\n~ Um objeto\n~ Um método\n"));
    game.press(say("Source file"));
    game.control(say("Lines of the file")).setFocus();
    stop("assisted-unknown");
    game.key(Qt::Key_1);
    stop("assisted-offer");
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_2, Qt::Key_Return})
        game.key(key);
    stop("assisted-no-keys");
    game.type(say("Row of keys"), "ac");
    game.key(Qt::Key_Return);
    stop("assisted-key-count");
    game.type(say("Row of keys"), "acb");
    game.key(Qt::Key_Return);
    stop("assisted-done");
    game.press(say("Edit"));
    game.type(say("Statement"), "O que imprime?\nint x = 1;\nSystem.out.println(x++);");
    stop("editor-unfenced-code");
    game.control(say("List of questions")).setFocus();
    game.key(Qt::Key_A, Qt::ControlModifier);
    stop("editor-selection");
    game.press(say("Set their topic…"));
    stop("editor-selection-topic");
}

} // namespace duelo::test
