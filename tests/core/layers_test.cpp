#include "tests/support/paths.h"

#include <QDirIterator>
#include <QTest>

using namespace duelo;

/** Checks what the linker cannot see: includes of header-only code, cycles inside a layer, and public attributes. */
class LayersTest : public QObject {
    Q_OBJECT

    QMap<QString, QString> m_sources; // Contents by relative path.

    static QStringList findCaptures(const QString &text, const QString &pattern)
    {
        QStringList captures;
        for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            captures.append(match.captured(1));
        return captures;
    }

    static QStringList findIncludes(const QString &text)
    {
        return findCaptures(text, R"re(^#include "((?:app|ui|core|tests)/.+)")re");
    }

    /** The position of the layer of `path`, lowest first; past the end for a path in no layer. */
    static qsizetype getLayerIndex(const QString &path)
    {
        static const QStringList layers = {"core/model/",  "core/files/",   "core/content/", "core/match/",
                                           "core/modes/",  "core/live/",    "core/bank/",    "core/classroom/",
                                           "core/render/", "core/formats/", "core/storage/", "core/network/",
                                           "ui/",          "app/"};
        return std::ranges::find_if(layers, [&](const QString &layer) { return path.startsWith(layer); }) -
               layers.begin();
    }

private slots:
    void initTestCase()
    {
        const QDir root(test::getSourcePath("."));
        for (const QString directory : {"core", "ui", "app"}) {
            QDirIterator files(root.filePath(directory), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString path = files.next();
                m_sources.insert(root.relativeFilePath(path), test::readFile(path));
            }
        }
        QVERIFY(m_sources.size() > 100);
    }

    void includesOnlyLowerLayersAndNoOtherMode()
    {
        static const QRegularExpression modePattern("^(?:core|ui)/modes/(\\w+)/");
        QStringList violations;
        for (const auto &[path, text] : m_sources.asKeyValueRange()) {
            const bool mayNameAnyMode = path.contains("/modes/mode_list.") || path.contains("/modes/stage_list.");
            const QString ownMode =
                path.startsWith("core/network/arena/") ? "arena" : modePattern.match(path).captured(1);
            for (const QString &include : findIncludes(text)) {
                const QString mode = modePattern.match(include).captured(1);
                if (getLayerIndex(include) > getLayerIndex(path) ||
                    !(mode.isEmpty() || mode == ownMode || mayNameAnyMode))
                    violations.append(path + " includes " + include);
            }
        }
        QCOMPARE(violations.join('\n'), "");
    }

    void hasNoIncludeCycleBetweenDirectories()
    {
        QMap<QString, QSet<QString>> dependencies;
        for (const auto &[path, text] : m_sources.asKeyValueRange()) {
            const QString directory = path.section('/', 0, -2);
            for (const QString &include : findIncludes(text))
                dependencies[directory].insert(include.section('/', 0, -2));
            dependencies[directory].remove(directory);
        }
        // Removes leaves until only the cycles, and what depends on them, remain.
        for (qsizetype previousSize = -1; previousSize != dependencies.size();) {
            previousSize = dependencies.size();
            for (const QString &directory : dependencies.keys()) {
                if (std::ranges::none_of(dependencies[directory],
                                         [&](const QString &other) { return dependencies.contains(other); }))
                    dependencies.remove(directory);
            }
        }
        QCOMPARE(dependencies.keys().join(' '), "");
    }

    void keepsTheGlobalGeneratorOutOfTheCore()
    {
        for (const auto &[path, text] : m_sources.asKeyValueRange()) {
            // A room's secret and the arena's response delay must not follow from a seed.
            if (path.startsWith("core/") && !path.endsWith("/room_credentials.cpp") &&
                !path.endsWith("/arena_service.cpp"))
                QVERIFY2(!text.contains("#include <QRandomGenerator>"), qPrintable(path));
        }
    }

    void declaresNoPublicStructOrDuplicateClassNameInHeaders()
    {
        QSet<QString> classNames;
        for (const auto &[path, text] : m_sources.asKeyValueRange()) {
            if (!path.endsWith(".h"))
                continue;
            QVERIFY2(findCaptures(text, R"(^struct (\w+) *[:{])").isEmpty(), qPrintable(path));
            for (const QString &name : findCaptures(text, R"(^class (\w+) *[:{])")) {
                QVERIFY2(!classNames.contains(name), qPrintable(name));
                classNames.insert(name);
            }
        }
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
