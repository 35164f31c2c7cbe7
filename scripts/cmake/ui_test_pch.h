#pragma once

#include "test_pch.h"
#include "widgets_pch.h"
