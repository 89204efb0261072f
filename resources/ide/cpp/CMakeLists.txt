# This lets an IDE check the player. Warren builds and plays it.
cmake_minimum_required(VERSION 3.16)
project(Player CXX)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.cc *.cxx)
add_library(player OBJECT ${sources})
target_compile_features(player PRIVATE cxx_std_20)
target_include_directories(player PRIVATE .warren)
