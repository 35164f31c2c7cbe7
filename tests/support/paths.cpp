#include "tests/support/paths.h"

#include <QDir>
#include <QFile>

#include <stdexcept>

namespace duelo::test {

QString getSourcePath(const QString &relative)
{
    return QDir(DUELO_SOURCE_DIR).filePath(relative);
}

QString getProgramPath(const QString &name)
{
    return QDir(DUELO_BIN_DIR).filePath(name);
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
    return path;
}

} // namespace duelo::test
