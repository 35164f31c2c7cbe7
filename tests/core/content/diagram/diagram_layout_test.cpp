#include "core/content/blocks.h"
#include "core/content/diagram/diagram_reader.h"
#include "core/content/diagram/layout_candidates.h"
#include "core/model/random.h"
#include "tests/core/content/diagram/layout_checker.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace duelo;

class DiagramLayoutTest : public QObject {
    Q_OBJECT

    static QString pickRandom(const QStringList &choices, Random &random)
    {
        return choices[random.generateInt(0, static_cast<int>(choices.size()) - 1)];
    }

    /** Random source text within the limits, including self-loops and parallel edges. */
    static QString generateDiagramSource(Random &random)
    {
        const int classCount = random.generateInt(1, ClassDiagram::MaxClasses);
        QList<int> ranks(classCount);
        std::iota(ranks.begin(), ranks.end(), 0);
        random.shuffle(ranks);
        QStringList lines;
        for (int i = 0; i < classCount; ++i) {
            lines.append(QString("class C%1[\"%2\"]").arg(i).arg(QString(random.generateInt(1, 14), u'N')));
            for (int memberCount = random.generateInt(-3, 5); memberCount > 0; --memberCount)
                lines.append(QString("C%1 : +").arg(i) + QString(random.generateInt(1, 18), u'm') +
                             pickRandom({"", "()"}, random));
        }
        const QStringList multiplicities = {"", "", "\"1\"", "\"*\"", "\"0..*\"", "\"-items 1..*\""};
        for (int count = random.generateInt(0, random.generateBool(20) ? ClassDiagram::MaxRelations : classCount + 2);
             count > 0; --count) {
            const int from = random.generateInt(0, classCount - 1);
            const int to = random.generateInt(0, classCount - 1);
            QString arrow =
                pickRandom(multiplicities, random) +
                pickRandom({" *-- ", " o-- ", " --> ", " -- ", " ..> ", " <--> ", " *--> ", " --o "}, random) +
                pickRandom(multiplicities, random);
            if (ranks[from] < ranks[to] && random.generateBool(70))
                arrow = pickRandom({"<|--", "<|--", "<|.."}, random);
            lines.append(QString("C%1 %2 C%3").arg(from).arg(arrow).arg(to) +
                         pickRandom({"", "", "", " : has", " : belongs to >", " : a rather long label"}, random));
        }
        return lines.join(u'\n');
    }

    static ClassDiagram parseMermaid(const QString &text) { return DiagramReader::read(text, DiagramSyntax::Mermaid); }

private slots:
    /** The invariants hold for any layering, and therefore for the one that the search selects. */
    void keepsInvariantsForAnyLayering()
    {
        const int diagramCount =
            qEnvironmentVariableIsSet("DUELO_DIAGRAMS") ? qEnvironmentVariableIntValue("DUELO_DIAGRAMS") : 300;
        for (int seed = 1; seed <= diagramCount; ++seed) {
            Random random(seed);
            const QString text = generateDiagramSource(random);
            const ClassDiagram diagram = parseMermaid(text);
            QList<ClassBox> boxes;
            for (const DiagramClass &diagramClass : diagram.getClasses())
                boxes.append(ClassBox(diagramClass));
            Layering layering(diagram);
            for (int round = 0; round < 3; ++round) {
                const QString violations = test::LayoutChecker::findViolations(diagram, DiagramLayout(layering, boxes));
                QVERIFY2(violations.isEmpty(), qPrintable(QString("seed %1: %2\n%3").arg(seed).arg(violations, text)));
                for (int mutation = 0; mutation < 12; ++mutation)
                    layering = layering.createNeighbour(random);
            }
        }
    }

    void fitsSampleDiagramsOnCardWithFewCrossings()
    {
        constexpr double MinFontSize = 12;
        int diagramCount = 0;
        int crossingCount = 0;
        for (const Block &block :
             parseBlocks(test::readFile(test::getSourcePath("tests/core/content/diagram/samples.md")))) {
            QCOMPARE(block.getWarning(), "");
            if (block.getKind() != Block::Kind::Diagram)
                continue;
            ++diagramCount;
            const LayoutCandidates candidates(block.getDiagram());
            for (const DiagramLayout &layout : candidates.getLayouts())
                QCOMPARE(test::LayoutChecker::findViolations(block.getDiagram(), layout), "");
            for (const QSizeF card : {QSizeF(900, 330), QSizeF(520, 430)}) {
                const DiagramLayout &layout = candidates.selectBest(card / 18, card.width() / MinFontSize);
                QVERIFY2((layout.getSize() * MinFontSize).boundedTo(card) == layout.getSize() * MinFontSize,
                         qPrintable(block.getText()));
                crossingCount += layout.countCrossings();
            }
        }
        QCOMPARE(diagramCount, 18);
        QVERIFY2(crossingCount <= 3, qPrintable(QString::number(crossingCount)));
    }

    void centersSharedTriangleUnderParent()
    {
        const LayoutCandidates candidates(parseMermaid("A <|-- B\nA <|-- C\nD --|> A"));
        const DiagramLayout &layout = candidates.selectBest({60, 20}, 60);
        const QRectF parent = layout.getFrames().first();
        for (const RelationLine &line : layout.getLines())
            QCOMPARE(line.getPoints().first(), QPointF(parent.center().x(), parent.bottom()));
        QVERIFY(layout.getFrames()[1].left() < layout.getFrames()[2].left());
        QVERIFY(layout.getFrames()[2].left() < layout.getFrames()[3].left());
    }

    void orientsChainToFitAvailableSize()
    {
        const LayoutCandidates candidates(
            parseMermaid("Shop *-- Shelf\nShelf o-- Product\nProduct --> Maker\nMaker --> Country"));
        QVERIFY(candidates.selectBest({50, 5}, 50).getSize().height() < 5);
        QVERIFY(candidates.selectBest({16, 40}, 16).getSize().width() < 16);
    }

    void marksReadingDirectionOfLabel()
    {
        const Relation relation = parseMermaid("Car --o Person : < drives").getRelations().first();
        QCOMPARE(relation.getFrom().getClassIndex(), 1);
        QCOMPARE(RelationLine::formatLabel(relation, {1, 0}), "drives \u25B6");
        QCOMPARE(RelationLine::formatLabel(relation, {0, -1}), "drives \u25B2");
    }
};

QTEST_GUILESS_MAIN(DiagramLayoutTest)
#include "diagram_layout_test.moc"
