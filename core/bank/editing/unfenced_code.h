#pragma once

#include <QString>

#include <optional>

namespace duelo {

/**
 * Returns `text` with a fence for `language` around each run of lines that look like code and are in no fence; nullopt
 * if there is no such run. Linear in the length of `text`.
 */
std::optional<QString> fenceUnfencedCode(const QString &text, const QString &language);

} // namespace duelo
