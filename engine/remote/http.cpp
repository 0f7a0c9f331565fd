#include "engine/remote/http.hpp"

#include "engine/console/json_output.hpp"

namespace vedette::remote {

HttpAnswer refusal(Status status, const std::string& reason) {
  return {status, json_output::reply({Reply::Kind::refused, reason}, {})};
}

}  // namespace vedette::remote
