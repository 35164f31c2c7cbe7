#pragma once

#include "core/bank/question_bank.h"
#include "core/bank/read_options.h"

#include <QWidget>

namespace duelo {

class Grid;

/** Shows what the reader guessed about a file (sheet, encoding, key base and columns), for the user to correct. */
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    /** Starts empty. */
    ReadingForm();

    /** Shows the guesses of a read that had these options. The focus stays on the control of the same name. Only a
     * file has an encoding to choose. */
    void present(const QuestionBank &bank, const ReadOptions &options, bool isFile);

    /** Sets the options that the next correction extends. */
    void setOptions(const ReadOptions &options) { m_options = options; }

signals:
    /** The user corrected something, so the file should be read again with these options. */
    void corrected(const duelo::ReadOptions &options);

private:
    void addFileChoices(const DetectionResult &guesses);
    void addKeyChoice(std::optional<int> base);
    void addColumns(const QList<Column> &columns, bool needsConfirmation);
    void addColumnConfirmation(const QList<ColumnRole> &roles);
    void addChoice(const QString &caption, const QString &detail, const QStringList &entries, int current,
                   const std::function<void(int index)> &correct);
    static QStringList roleNames();

    Grid *m_grid;
    ReadOptions m_options;
    int m_places = 0;
};

} // namespace duelo
