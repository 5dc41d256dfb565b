#include "frontend-glue/link/link.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace ferry::test {
namespace {

using Kind = Link::Kind;

Link linkOf(llvm::StringRef text) {
  auto words = llvm::split(text, ' ');
  return llvm::cantFail(Link::parse(Words(words.begin(), words.end()), "/root"));
}

std::string textOf(const Link &link) {
  return llvm::join(link.command("ld"), " ");
}

TEST(Links, EverySpellingHasOneMeaning) {
  EXPECT_EQ(linkOf("-la -l b --library=c --library d -library=e").valuesOf(Kind::Library),
            (Words{"a", "b", "c", "d", "e"}));
  EXPECT_EQ(linkOf("-L=/a --library-path b").search().folders, (Words{"/root//a", "b"}));
  for (const char *text : {"-Ta.ld", "-T a.ld", "--script=a.ld", "-dT a.ld", "-Ttext=0"})
    EXPECT_TRUE(linkOf(text).has(Kind::Layout)) << text;
}

TEST(Links, AnOptionsValueIsNothingElse) {
  Link link = linkOf("-soname liba.so -rpath -shared --version-script -lb c.o -Map -o");
  EXPECT_EQ(link.inputFiles(), Words{"c.o"});
  EXPECT_FALSE(link.has(Kind::Shared) || link.has(Kind::Library) || link.has(Kind::Output));
}

TEST(Links, NoWordIsLost) {
  for (std::string text : {"--unknown a.o", "a.o -soname", "a.o  b.o", "-soname  a.o", "@absent"})
    EXPECT_EQ(textOf(linkOf(text)), "ld " + text);
}

TEST(Links, DefaultsGoAheadOfTheOutput) {
  Link link = linkOf("-pie -dynamic-linker a -o out -dynamic-linker b -Bstatic");
  EXPECT_FALSE(link.isStatic());
  link.setLoader("c");
  EXPECT_EQ(textOf(link), "ld -pie -dynamic-linker c -o out -dynamic-linker b -Bstatic");
  link.makeStatic();
  EXPECT_EQ(textOf(link), "ld -static -o out -dynamic-linker b -Bstatic");
  EXPECT_TRUE(link.isStatic());
}

} // namespace
} // namespace ferry::test
