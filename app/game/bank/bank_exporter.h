#pragma once

#include "core/bank/question_bank.h"
#include "core/files/output_files.h"

#include <functional>

class QWidget;

namespace duelo {

class BankWriter;
class PrintedTest;
class WritableFormat;

/** Exports questions to another format or a printable test, after confirming any loss. Copyable, like BankSaver. */
class BankExporter {
    Q_DECLARE_TR_FUNCTIONS(BankExporter)

public:
    /** Prompts for the format and, if `listed` is smaller than `all`, for which of them to export. */
    static void showExportDialog(QWidget *owner, const QString &source, const QuestionBank &all,
                                 const QuestionBank &listed);

    /** Prompts for a path, writes the versions of a test and their key, and then passes the test to `onWritten`. */
    static void exportPaperTest(QWidget *owner, const Questions &questions, const QString &title,
                                const QString &classLabel, int versionCount,
                                const std::function<void(const PrintedTest &)> &onWritten);

private:
    BankExporter(QWidget *owner, QString source, QuestionBank bank);
    static QString getFormatHint(const WritableFormat &format);
    void exportFormat(const WritableFormat &format) const;
    void confirmLosses(const BankWriter &writer, const WritableFormat &format) const;
    void askForPath(const BankWriter &writer, const WritableFormat &format) const;
    void exportTest(const QString &title, const QString &classLabel, int versions,
                    const std::function<void(const PrintedTest &)> &onWritten) const;
    void confirmAndWrite(const OutputFiles &files, const QString &remark,
                         const std::function<void()> &onWritten = {}) const;
    void write(const OutputFiles &files, Overwrite overwrite, const QString &remark,
               const std::function<void()> &onWritten) const;

    QWidget *m_owner;
    QString m_source;
    QuestionBank m_bank;
};

} // namespace duelo
