#pragma once

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

namespace duelo::test {

/** While the result lives, no file of this process or of a new child can grow past `bytes`, as on a full disk. */
inline auto limitFileSize(rlim_t bytes)
{
    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit limited{bytes, original.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limited);
    return qScopeGuard([original] { setrlimit(RLIMIT_FSIZE, &original); });
}

} // namespace duelo::test
