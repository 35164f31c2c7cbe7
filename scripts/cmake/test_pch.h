#pragma once

#include "core_pch.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
