#include "app/game/bank/bank_locator.h"

#include <QDir>

namespace duelo {

QString findDefaultBankPath(const QString &workingDir, const QString &programDir)
{
    const QString name = "perguntas.csv";
    QStringList directories = {workingDir, programDir};
    QString expected = programDir;
    if (QFile pointer(QDir(programDir).filePath("source-tree.txt")); pointer.open(QIODevice::ReadOnly)) {
        expected = QString::fromUtf8(pointer.readAll());
        directories.append(expected);
    }
    directories << programDir + "/../share/duelo" << programDir + "/../Resources";
    for (const QString &directory : std::as_const(directories)) {
        if (QDir(directory).exists(name))
            return QDir::cleanPath(QDir(directory).absoluteFilePath(name));
    }
    return QDir(expected).absoluteFilePath(name);
}

} // namespace duelo
