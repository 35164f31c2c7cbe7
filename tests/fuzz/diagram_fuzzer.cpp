// The libFuzzer target of a question's text: its blocks, the diagram reader and the layout.
// scripts/fuzz-diagram runs it.

#include "core/content/blocks.h"
#include "core/model/random.h"
#include "tests/core/content/diagram/layout_checker.h"

namespace {

using namespace duelo;

/** The layout invariants hold for any layering, so `seed` picks one instead of running the slow search. */
void checkLayout(const ClassDiagram &diagram, quint32 seed)
{
    QList<ClassBox> boxes;
    for (const DiagramClass &diagramClass : diagram.getClasses())
        boxes.append(ClassBox(diagramClass));
    Random random(seed);
    Layering layering(diagram);
    for (int mutationCount = random.generateInt(0, 20); mutationCount > 0; --mutationCount)
        layering = layering.createNeighbour(random);
    const QString violations = test::LayoutChecker::findViolations(diagram, DiagramLayout(layering, boxes));
    if (!violations.isEmpty())
        qFatal("Layout invariant violated: %s", qPrintable(violations));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QString text = QString::fromUtf8(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const Blocks blocks =
        parseBlocks(text) + Blocks{Block::fromFence("mermaid", text), Block::fromFence("plantuml", text)};
    for (const Block &block : blocks) {
        block.toSpokenText();
        block.toSummary();
        if (block.getKind() == Block::Kind::Diagram)
            checkLayout(block.getDiagram(), static_cast<quint32>(size));
    }
    return 0;
}
