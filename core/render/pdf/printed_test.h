#pragma once

#include "core/files/output_files.h"
#include "core/model/question/question.h"

namespace duelo {

class PagedPdf;

/** Questions as a test on paper, with the key in a file of its own. Needs a QGuiApplication, for the fonts. */
class PrintedTest {
    Q_DECLARE_TR_FUNCTIONS(PrintedTest)

public:
    static constexpr int MaxVersions = 6; ///< A to F.

    /**
     * Each of several `versions` has its own order of questions and alternatives, the same each time. A single version
     * keeps the bank's order, unless most keys are at one index.
     */
    PrintedTest(QString title, Questions questions, int versions = 1);

    /** The title on each sheet. */
    const QString &getTitle() const { return m_title; }

    /** Prints `classLabel` under the title. */
    void setClassLabel(const QString &classLabel) { m_classLabel = classLabel; }

    /** The questions of each version, in printed order. */
    const QList<Questions> &getVersions() const { return m_versions; }

    /** The number of versions, from 1 to MaxVersions. */
    int getVersionCount() const { return static_cast<int>(m_versions.size()); }

    /** The questions of the zero-based `version`, in printed order. */
    const Questions &getVersionQuestions(int version) const { return m_versions.at(version); }

    /** The PDF of `version`: header, answer grid and questions. With several versions, each page names its own. */
    QByteArray renderTest(int version) const;

    /** The path of the key for `testPath`: NAME.gabarito.pdf. */
    static QString getKeyPath(const QString &testPath);

    /** The questions of version 0, in printed order. */
    const Questions &getQuestions() const { return getVersionQuestions(0); }

    /** Whether the alternatives are in another order than in the bank. */
    bool isShuffled() const { return m_shuffled; }

    /** The PDF for the students, of the first version: no key, topic or explanation. */
    QByteArray renderFirstTest() const;

    /**
     * The teacher's PDF: each question's right alternatives and explanation, after a grid of all versions' keys if
     * there are several.
     */
    QByteArray renderKey() const;

    /** The test at `path` and the key at getKeyPath(). Several versions go to NAME-A.pdf, NAME-B.pdf... */
    OutputFiles createFiles(const QString &path) const;

private:
    void addKeyGrid(PagedPdf &pdf) const;
    QString formatOtherNumbers(const Question &question) const;

    QString m_title;
    QString m_classLabel;
    QList<Questions> m_versions;
    bool m_shuffled = false;
};

} // namespace duelo
