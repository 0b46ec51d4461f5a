#include "jugada/karel_lang/bytecode.hpp"

#include <gmock/gmock.h>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {
namespace {

constexpr const char* kSource = R"(iniciar-programa
define-nueva-instruccion f(n) como
  repetir n veces gira-izquierda;
inicia-ejecucion
  f(2)
termina-ejecucion
finalizar-programa
)";
constexpr const char* kClassic =
    R"([["LINE",4],["LOAD",2],["CALL",6,"f"],["LINE",4],["LINE",7],["HALT"],["LINE",1],["LINE",2],["PARAM",0],["DUP"],)"
    R"(["LOAD",0],["EQ"],["NOT"],["JZ",4],["LINE",2],["LEFT"],["DEC"],["JMP",-9],["POP"],["RET"]])";
constexpr const char* kRekarel =
    R"([["LOAD",2],["LOAD",1],["LINE",4,2],["CALL",7,"f"],["LINE",4,3],["LINE",7,0],["HALT"],["LINE",1,25],)"
    R"(["LINE",2,2],["PARAM",0],["DUP"],["LOAD",0],["LTE"],["NOT"],["JZ",4],["LINE",2,18],["LEFT"],["DEC",1],)"
    R"(["JMP",-9],["POP"],["LOAD",0],["SRET"],["LINE",2,32],["RET"]])";

TEST(Bytecode, IsWhatEachJudgesCompilerWrites) {
  EXPECT_EQ(write_bytecode(compile(kSource, {.required = Dialect::classic}).program.value()), kClassic);
  EXPECT_EQ(write_bytecode(compile(kSource, {.required = Dialect::rekarel}).program.value()), kRekarel);
}

TEST(Bytecode, IsReadBackWithItsFamily) {
  for (const char* text : {kClassic, kRekarel, R"([["LOAD",9007199254740991],["POP"]])"}) {
    const Program program = read_bytecode(text).program();
    EXPECT_EQ(program.dialect, text == kRekarel ? Dialect::rekarel : Dialect::classic);
    EXPECT_EQ(write_bytecode(program), text);
  }
  EXPECT_THROW(read_bytecode(kClassic, Dialect::rekarel), InputError);
}

std::string cause_of_refusal(std::string_view text) {
  try {
    read_bytecode(text);
  } catch (const InputError& error) {
    const bool has_inner = error.message.id() == "karel_lang.bad_instruction";
    return std::string((has_inner ? error.message.arguments.back().message : error.message).id());
  }
  return "accepted";
}

TEST(Bytecode, IsRefusedForEachKindOfFault) {
  for (const auto& [text, cause] : {
           std::pair{"", "not_bytecode"},
           {R"({"a": 1})", "not_bytecode"},
           {R"([["LEFT"])", "not_bytecode"},
           {R"([[["LEFT"]]])", "not_bytecode"},
           {R"([["FLY"]])", "unknown_mnemonic"},
           {R"([["LOAD","1"]])", "wrong_operands"},
           {R"([["LOAD",1.5]])", "wrong_operands"},
           {R"([["LINE",1],["SRET"]])", "mixed_families"},
           {R"([["JMP",1]])", "target_outside"},
           {R"([["JMP",-2]])", "target_outside"},
           {R"([["POP"]])", "pops_empty_stack"},
           {R"([["PARAM",0]])", "missing_argument"},
           {R"([["LOAD",0],["JMP",-2]])", "depth_varies"},
           {R"([["LOAD",0],["CALL",0,"f"]])", "calls_into_other_code"},
           {R"([["LOAD",0],["CALL",3,"f"],["HALT"],["JMP",-2]])", "shared_by_functions"},
           {R"([["ROW"],["CALL",3,"f"],["HALT"],["RET"]])", "unknown_argument_count"},
           {R"([["LOAD",0],["CALL",6,"f"],["ROW"],["LOAD",1],["CALL",6,"f"],["HALT"],["RET"]])", "arity_varies"},
       }) {
    EXPECT_EQ(cause_of_refusal(text), std::string("karel_lang.") + cause) << text;
  }
}

}  // namespace
}  // namespace jugada::karel
