// Prints the CPU time of reading the built-in bank, and of what the editor does on 100,000 questions.

#include "core/bank/bank_review.h"
#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace duelo;

namespace {

void printCpuTime(const char *label, const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    std::printf("%-44s %8.1f ms\n", label, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Questions shipped;
    printCpuTime("built-in bank and its notes, first read",
                 [&] { shipped = BankReader::readBuiltIn(Language::getPortuguese()).getQuestions(); });
    printCpuTime("built-in bank, read again", [] { BankReader::readBuiltIn(Language::getPortuguese()); });

    Questions questions;
    for (int i = 0; i < 100'000; ++i) {
        const Question &model = shipped.at(i % shipped.size());
        questions.append({QString::number(i) + ". " + model.getStatement(), model.getAlternatives()});
        questions.last().setTopic(model.getTopic());
    }
    const QTemporaryDir directory;
    const QString path = directory.filePath("many.csv");
    BankDocumentFile(QuestionBank(questions)).saveAs(path);

    BankDocumentFile file;
    printCpuTime("100,000 questions with topics: open", [&] { file = BankDocumentFile::open(path); });
    BankDocument document = file.getDocument();
    printCpuTime("search for a letter", [&] { document.find("z"); });
    printCpuTime("search for two words", [&] { document.find("heranca classe"); });
    printCpuTime("filter by topic", [&] { document.find({}, shipped.first().getTopic()); });
    printCpuTime("first correction", [&] { document.replace(50'000, shipped.first()); });
    printCpuTime("insert and remove", [&] { document.insert(50'000, document.remove(40'000)); });
    printCpuTime("review", [&] { BankReview(document.toBank()).getProblems(); });
    printCpuTime("look for another program's change", [&] { file.hasChangedOnDisk(); });
    file.setDocument(document);
    printCpuTime("save", [&] { file.save(); });
}
