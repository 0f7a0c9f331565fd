#pragma once
#include <cstdlib>
#include <string>
inline double tuned(int i, double v){ const char* e=std::getenv(("T"+std::to_string(i)).c_str()); return e?std::atof(e):v; }
#define T(i,v) ([]{ static const double x=tuned(i,v); return x; }())
