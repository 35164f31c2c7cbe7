// Times the layout of text with no spaces, at three lengths, to show that the cost is linear.

#include "core/render/blocks/block_layout.h"

#include <QElapsedTimer>
#include <QGuiApplication>

int main(int argc, char **argv)
{
    using namespace duelo;
    const QGuiApplication application(argc, argv);
    QFont font;
    font.setPixelSize(20);
    for (const QString unit : {"x", "é", "\u00a0", "`x`", "日", "word "}) {
        for (const BlockSurface surface : {BlockSurface::Light, BlockSurface::Paper}) {
            std::printf("%-8s %-6s", qPrintable(unit), surface == BlockSurface::Paper ? "paper" : "screen");
            for (const int length : {16'000, 100'000, 400'000}) {
                QElapsedTimer timer;
                timer.start();
                const BlockLayout layout(parseBlocks(unit.repeated(length / unit.size())), {},
                                         {font, 18, Qt::black, surface}, 600, 400);
                std::printf("  %d: %lld ms", length, timer.elapsed());
            }
            std::printf("\n");
        }
    }
}
