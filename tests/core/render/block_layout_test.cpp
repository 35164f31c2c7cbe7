#include "core/render/blocks/block_layout.h"
#include "core/render/blocks/code_highlighter.h"
#include "core/render/blocks/line_wrapping.h"
#include "core/render/blocks/picture_shape.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QRawFont>
#include <QTest>
#include <QTextLayout>

#include <cmath>

using namespace duelo;

class BlockLayoutTest : public QObject {
    Q_OBJECT

    static constexpr auto DiagramSource =
        "```mermaid\nclassDiagram\nAnimal <|-- Gato\nAnimal <|-- Cachorro\nDono --> Animal\n```";

    static BlockStyle createStyle(BlockSurface surface = BlockSurface::Light)
    {
        QFont font("DejaVu Sans");
        font.setPixelSize(20);
        return {font, 18, Qt::black, surface};
    }

    /** A style whose minimum and maximum diagram font sizes are both `size`. */
    static BlockStyle createFixedSizeStyle(int size)
    {
        BlockStyle fixed = createStyle();
        fixed.setCodeSize(size);
        fixed.setMinFontSize(size);
        return fixed;
    }

    static QImage renderLayout(const BlockLayout &layout, int margin = 0)
    {
        QImage image(layout.getSize().toSize() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
        image.fill(Qt::yellow);
        QPainter painter(&image);
        layout.paint(painter, QPointF(margin, margin));
        return image;
    }

    /** A picture that is red on the left and blue on the right, before any Exif rotation. */
    static Picture createPicture(QSize size, const char *format, QImageIOHandler::Transformation transformation = {})
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter(&image).fillRect(image.rect().translated(size.width() / 2, 0), Qt::blue);
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        writer.write(image);
        QByteArray bytes = buffer.data();
        // An Exif segment with only an orientation tag: rotate 90 degrees clockwise.
        if (transformation == QImageIOHandler::TransformationRotate90)
            bytes.insert(
                2, QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000"));
        return Picture(bytes);
    }

    static double computeLuminance(QColor color)
    {
        const auto linearize = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linearize(color.redF()) + 0.7152 * linearize(color.greenF()) +
               0.0722 * linearize(color.blueF());
    }

    static double computeContrast(QColor first, QColor second)
    {
        const double ratio = (computeLuminance(first) + 0.05) / (computeLuminance(second) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /** The non-plain runs, each as the initial of its ColorRole and its text. */
    static QString describeHighlighting(const QString &code, const QString &language)
    {
        QStringList runs;
        for (const HighlightedLine &line : highlightCode(code, language)) {
            for (const auto &[text, role] : line) {
                if (role != ColorRole::Plain)
                    runs.append(QString("KTSNC")[static_cast<int>(role) - static_cast<int>(ColorRole::Keyword)] +
                                (':' + text));
            }
        }
        return runs.join(u'|');
    }

private slots:
    void wrapsLongWordAnywhereAndOtherTextAtSpaces()
    {
        const QString words = QString("polymorphism ").repeated(60);
        QTextLayout layout(words + QString(5000, 'x') + ' ' + words, createStyle().getProseFont());
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        QVERIFY(wrapLines(layout, 400).width() <= 400);
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            const QChar last = layout.text().at(line.textStart() + line.textLength() - 1);
            QVERIFY2(last == ' ' || last == 'x', qPrintable(QString::number(index)));
        }
    }

    void meetsMinimumContrastOnEverySurface()
    {
        const QList<std::pair<BlockSurface, QList<QColor>>> backgrounds = {{BlockSurface::Light, {0xFFF9EE, 0xFFFFFF}},
                                                                           {BlockSurface::Dark, {0x2B2363, 0x3D3290}},
                                                                           {BlockSurface::Paper, {0xFFFFFF}}};
        for (const auto &[surface, colors] : backgrounds) {
            const BlockStyle blockStyle = createStyle(surface);
            for (const QColor background : colors + QList{blockStyle.getColor(ColorRole::Panel)}) {
                for (const ColorRole role : {ColorRole::Plain, ColorRole::InlineCode, ColorRole::Keyword,
                                             ColorRole::Type, ColorRole::String, ColorRole::Number, ColorRole::Comment})
                    QVERIFY2(computeContrast(blockStyle.getColor(role), background) >= 4.5,
                             qPrintable(blockStyle.getColor(role).name()));
            }
            QVERIFY(computeContrast(blockStyle.getColor(ColorRole::Plain), blockStyle.getColor(ColorRole::Heading)) >=
                    4.5);
        }
    }

    void bundlesMonospacedFontWithoutLigatures()
    {
        for (const int face : {0, 1, 2, 3}) {
            QFont font = createCodeFont(100);
            font.setBold(face & 1);
            font.setItalic(face & 2);
            QCOMPARE(QFontInfo(font).family(), "Duelo Mono");
            const QString text = "a->b != c <= ç";
            QVERIFY(std::abs(QFontMetricsF(font).horizontalAdvance(text) - 60 * text.size()) < 1);
            QTextLayout layout(text, font);
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QCOMPARE(layout.glyphRuns().first().glyphIndexes(), QRawFont::fromFont(font).glyphIndexesForString(text));
        }
    }

    void highlightsFourLanguages()
    {
        QCOMPARE(describeHighlighting("@Override int a2 = f(\"if \\\" //\", 'c', 2.5f); // if", "Java"),
                 "N:@Override|K:int|S:\"if \\\" //\"|S:'c'|N:2.5f|C:// if");
        QCOMPARE(describeHighlighting("#include <map>\n/* a\nif */ virtual Gato *g;", "c++"),
                 "N:#include <map>|C:/* a|C:if */|K:virtual|T:Gato");
        QCOMPARE(describeHighlighting("override string s = @\"c:\\\"; base", "C#"),
                 "K:override|K:string|S:@\"c:\\\"|K:base");
        QCOMPARE(describeHighlighting("def f(self): # if\n  \"\"\"a\n  if\"\"\"\n  return 7 // 2", "py"),
                 "K:def|K:self|C:# if|S:\"\"\"a|S:  if\"\"\"|K:return|N:7|N:2");
        QCOMPARE(describeHighlighting("s = \"open\nif /* open\n\nif", "java"), "S:\"open|K:if|C:/* open|C:if");
        QCOMPARE(describeHighlighting("if Gato 2", "text"), "");
    }

    void usesQuestionLanguageForUnlabelledFence()
    {
        BlockStyle java = createStyle();
        java.setLanguage("java");
        const Blocks unlabelled = parseBlocks("```\nclass A {}\n```");
        const QImage expected = renderLayout({parseBlocks("```java\nclass A {}\n```"), {}, createStyle(), 400});
        QCOMPARE(renderLayout({unlabelled, {}, java, 400}), expected);
        QVERIFY(renderLayout({unlabelled, {}, createStyle(), 400}) != expected);
    }

    void wrapsProseButNotListings()
    {
        const QString line = "int total = first + second + third + fourth;";
        const BlockLayout prose(parseBlocks(line), {}, createStyle(), 200);
        QVERIFY(prose.getLineTops().size() > 1 && prose.getSize().width() <= 200);
        const Blocks listing = parseBlocks("```\n" + line + "\n" + line + "\n```");
        const BlockLayout narrow(listing, {}, createStyle(), 200);
        QCOMPARE(narrow.getLineTops().size(), 2);
        QCOMPARE(narrow.getSize(), BlockLayout(listing, {}, createStyle(), 2000).getSize());
        QCOMPARE(narrow.getMinWidth(), narrow.getSize().width());
        BlockStyle numbered = createStyle();
        numbered.setLineNumbers(true);
        QVERIFY(BlockLayout(listing, {}, numbered, 200).getMinWidth() > narrow.getMinWidth());
    }

    void keepsCPlusPlusOnOneLine()
    {
        const auto measureWidth = [](const QString &text, double availableWidth) {
            return BlockLayout(parseBlocks(text), {}, createStyle(), availableWidth).getSize().width();
        };
        const double fullWidth = measureWidth("Este código C++", 2000);
        QCOMPARE(measureWidth("Este código C++", fullWidth - 4), measureWidth("Este código", 2000));
    }

    void shrinksDiagramDownToMinFontSize()
    {
        const Blocks blocks = parseBlocks(QString("Which?\n") + DiagramSource);
        const BlockLayout unconstrained(blocks, {}, createStyle(), 900);
        QCOMPARE(unconstrained.getBlockRect(1), BlockLayout(blocks, {}, createFixedSizeStyle(18), 900).getBlockRect(1));
        QCOMPARE(unconstrained.getFigureIndexes(), QList<qsizetype>{1});
        const BlockLayout constrained(blocks, {}, createStyle(), 900, unconstrained.getSize().height() - 20);
        QVERIFY(constrained.getSize().height() <= unconstrained.getSize().height() - 20);
        QCOMPARE(BlockLayout(blocks, {}, createStyle(), 900, 10).getBlockRect(1),
                 BlockLayout(blocks, {}, createFixedSizeStyle(11), 900, 10).getBlockRect(1));
        QVERIFY(BlockLayout(blocks, {}, createStyle(), unconstrained.getMinWidth(), 10).getSize().width() <=
                unconstrained.getMinWidth());
    }

    void paintsOnlyWithinItsBounds()
    {
        constexpr int Margin = 6;
        const Blocks blocks =
            parseBlocks(QString("Is `a->b` set?\n```cpp\nint ação; // \u2192 \u65E5\u672C\n\n}\n```\n") +
                        DiagramSource + "\n![a](p)\n![gone](q)");
        for (const int width : {260, 700}) {
            QImage image =
                renderLayout({blocks, {{"p", createPicture({300, 200}, "png")}}, createStyle(), 1.0 * width}, Margin);
            QImage blank = image;
            blank.fill(Qt::yellow);
            QVERIFY(image != blank);
            QPainter(&image).fillRect(image.rect().adjusted(Margin - 1, Margin, -Margin, -Margin), Qt::yellow);
            QCOMPARE(image, blank);
        }
    }

    void downscalesPhotographAndAppliesExifOrientation()
    {
        const Picture photograph = createPicture({4000, 3000}, "jpeg", QImageIOHandler::TransformationRotate90);
        Question question("![a](p)", {{"a", true}, {"b", false}, {"c", false}, {"d", false}});
        question.setPictures({{"p", photograph}});
        BlockLayout::preload(question);
        const BlockLayout layout(parseBlocks(question.getStatement()), question.getPictures(), createStyle(), 900, 400);
        QCOMPARE(layout.getBlockRect(0), QRectF(0, 0, 300, 400));
        const QImage image = renderLayout(layout);
        QVERIFY(image.pixelColor(250, 50).red() > 200 && image.pixelColor(50, 350).blue() > 200);
        QTRY_VERIFY_WITH_TIMEOUT(!BlockLayout::isPreloading(), 60000);
        QCOMPARE(PictureShape::decodePicture(photograph).size(), QSize(1440, 1920));
    }

    void showsDescriptionOfCorruptPicture()
    {
        const Pictures truncated = {{"p", Picture(createPicture({320, 90}, "png").getBytes().chopped(100))}};
        QVERIFY(PictureShape::decodePicture(truncated.first()).isNull());
        QVERIFY(renderLayout({parseBlocks("![A stack](p)"), truncated, createStyle(), 500}) !=
                renderLayout({parseBlocks("![A queue](p)"), truncated, createStyle(), 500}));
    }

    void paintsDiagramOnWhitePanelOnDarkSurface()
    {
        BlockStyle dark(createStyle().getProseFont(), 18, Qt::white, BlockSurface::Dark);
        const QImage image = renderLayout({parseBlocks(DiagramSource), {}, dark, 900});
        const QImage black = renderLayout({parseBlocks(DiagramSource), {}, createStyle(BlockSurface::Dark), 900});
        QCOMPARE(image, black);
        QCOMPARE(image.pixelColor(3, image.height() / 2), Qt::white);
    }

    void rendersDiagramAsPng()
    {
        const QImage image = QImage::fromData(renderDiagramPng(parseBlocks(DiagramSource).first()), "png");
        QVERIFY(image.width() > 150 && image.height() > 80);
        QCOMPARE(image.pixelColor(0, 0), Qt::white);
        QVERIFY(!image.allGray());
    }
};

QTEST_MAIN(BlockLayoutTest)
#include "block_layout_test.moc"
