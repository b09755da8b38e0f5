// Writes the TypeScript twins of the protocol's structs to the file that it is given.

#include <fstream>
#include <iostream>

#include "base/schema/typescript.hpp"
#include "server/protocol.hpp"

int main(int argc, char** argv) {
  using namespace limes;
  using schema::type_of;

  if (argc != 2) {
    std::cerr << "usage: typegen OUTPUT.ts\n";
    return 2;
  }
  std::ofstream output(argv[1]);
  output << schema::typescript_of({
      {"server::Request", &type_of<server::Request>()},
      {"server::Body", &type_of<server::Body>()},
      {"server::Reply", &type_of<server::Reply>()},
      {"game::Request", &type_of<game::Request>()},
      {"game::Answer", &type_of<game::Answer>()},
      {"game::Screen", &type_of<game::Screen>()},
      {"empire::Command", &type_of<empire::Command>()},
      {"empire::Item", &type_of<empire::Item>()},
      {"empire::Term", &type_of<empire::Term>()},
      {"empire::Query", &type_of<empire::Query>()},
      {"empire::Answer", &type_of<empire::Answer>()},
      {"city::Command", &type_of<city::Command>()},
      {"city::Query", &type_of<city::Query>()},
      {"city::Answer", &type_of<city::Answer>()},
      {"siege::Command", &type_of<siege::Command>()},
      {"siege::Query", &type_of<siege::Query>()},
      {"siege::Answer", &type_of<siege::Answer>()},
  });
  return output.flush() ? 0 : 1;
}
