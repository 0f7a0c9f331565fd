#include "engine/remote/listener.hpp"

#include <microhttpd.h>

#include <atomic>
#include <charconv>

#include "engine/remote/connections.hpp"

namespace vedette::remote {
namespace {

constexpr std::chrono::milliseconds time_to_stop_sending{1000};

// One request, from its headers to its answer.
struct Transaction {
  HttpRequest request;
  bool body_unread = false;
  std::optional<Gate::Time> over_limit_since = {};
};

Socket socket_of(MHD_Connection* connection) {
  return static_cast<Socket>(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
}

std::string client_of(MHD_Connection* connection) {
  return address_in(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

MHD_Result read_value(void* into, MHD_ValueKind kind, const char* key, const char* given) {
  HttpRequest& request = *static_cast<HttpRequest*>(into);
  const std::string value = given != nullptr ? given : "";
  if (kind == MHD_GET_ARGUMENT_KIND) {
    request.query[key] = value;
    return MHD_YES;
  }
  const std::string name = lower_ascii(key);
  const auto add_to = [&](std::optional<std::string>& header) {
    header = header ? say("{}, {}", *header, value) : value;
  };
  if (name == "host") add_to(request.host);
  if (name == "origin") add_to(request.origin);
  if (name == "authorization") add_to(request.authorization);
  if (name == "content-length" &&
      std::from_chars(value.data(), value.data() + value.size(), request.declared_bytes).ec != std::errc{})
    request.declared_bytes = UINT64_MAX;
  return MHD_YES;
}

HttpRequest request_of(MHD_Connection* connection, const char* method, const char* path) {
  HttpRequest request{.method = method, .path = path, .from = client_of(connection)};
  request.header_bytes = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
  for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_GET_ARGUMENT_KIND})
    MHD_get_connection_values(connection, kind, read_value, &request);
  return request;
}

MHD_Result send_answer(MHD_Connection* connection, HttpAnswer answer) {
  MHD_Response* response =
      MHD_create_response_from_buffer(answer.body.size(), answer.body.data(), MHD_RESPMEM_MUST_COPY);
  if (response == nullptr) return MHD_NO;
  MHD_add_response_header(response, "Content-Type", std::string(answer.type).c_str());
  for (const auto& [name, value] : guard_headers) MHD_add_response_header(response, name, value);
  if (answer.status == Status::no_key) MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
  if (answer.status == Status::too_many) MHD_add_response_header(response, "Retry-After", "1");
  const MHD_Result result = MHD_queue_response(connection, static_cast<unsigned>(answer.status), response);
  MHD_destroy_response(response);
  return result;
}

class Daemon final : public Listener {
 public:
  Daemon(const sockaddr& where, int wanted, Gate& gate, Routes& routes) : gate_(gate), routes_(routes) {
    // The library's limits are set well above ours, since at its own it leaves a client waiting instead of refusing.
    daemon_ = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_AUTO | MHD_USE_ITC, 0, on_accept,
        this, on_request, this,                                                                        //
        MHD_OPTION_SOCK_ADDR, &where,                                                                  //
        MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(4 * limit::connections),                    //
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, 4 * limit::header_bytes,                                   //
        MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(limit::silence.count()),                  //
        MHD_OPTION_NOTIFY_CONNECTION, static_cast<MHD_NotifyConnectionCallback>(on_connection), this,  //
        MHD_OPTION_NOTIFY_COMPLETED, static_cast<MHD_RequestCompletedCallback>(on_completed), this,    //
        MHD_OPTION_END);
    if (daemon_ == nullptr) return;

    port_ = wanted != 0 ? wanted : MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
  }
  ~Daemon() override {
    if (daemon_ != nullptr) MHD_stop_daemon(daemon_);
  }

  [[nodiscard]] int port() const override { return port_; }

 private:
  static MHD_Result on_accept(void* self, const sockaddr*, socklen_t) {
    return static_cast<Daemon*>(self)->connections_.make_room() ? MHD_YES : MHD_NO;
  }

  static void on_connection(void* self, MHD_Connection* connection, void**, MHD_ConnectionNotificationCode code) {
    Connections& connections = static_cast<Daemon*>(self)->connections_;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
      connections.opened(socket_of(connection));
    } else {
      connections.closing(socket_of(connection));
    }
  }

  // It is called with the headers, then with each piece of the body, and then once more.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                               const char*, const char* piece, std::size_t* piece_bytes, void** kept) {
    try {
      Daemon& daemon = *static_cast<Daemon*>(self);
      if (*kept == nullptr) {
        auto* transaction = new Transaction{request_of(connection, method, path)};  // on_completed deletes it
        *kept = transaction;
        return daemon.admit(connection, *transaction);
      }
      Transaction& transaction = *static_cast<Transaction*>(*kept);
      if (*piece_bytes > 0) return take_piece(transaction, {piece, std::exchange(*piece_bytes, 0)});
      return send_answer(connection, transaction.over_limit_since ? too_large(transaction.request)
                                                                  : daemon.routes_.answer(transaction.request));
    } catch (const std::exception&) {  // out of memory, which must not unwind through the library
      return MHD_NO;
    }
  }

  static void on_completed(void*, MHD_Connection* connection, void** kept, MHD_RequestTerminationCode) {
    const std::unique_ptr<Transaction> transaction(static_cast<Transaction*>(std::exchange(*kept, nullptr)));
    if (transaction && transaction->body_unread) drain(socket_of(connection), time_to_stop_sending);
  }

  MHD_Result admit(MHD_Connection* connection, Transaction& transaction) {
    std::optional<HttpAnswer> refused = gate_.check(transaction.request, port_, std::chrono::steady_clock::now());
    transaction.body_unread = refused && transaction.request.declared_bytes > 0;
    if (refused) return send_answer(connection, std::move(*refused));
    if (gate_.has_key(transaction.request)) connections_.showed_key(socket_of(connection));
    return MHD_YES;
  }

  // A body that did not declare its length can be answered only at its end, so one that runs on is cut off.
  static MHD_Result take_piece(Transaction& transaction, std::string_view piece) {
    const Gate::Time now = std::chrono::steady_clock::now();
    if (transaction.over_limit_since)
      return now - *transaction.over_limit_since < time_to_stop_sending ? MHD_YES : MHD_NO;
    transaction.request.body += piece;
    if (transaction.request.body.size() > body_limit_of(transaction.request)) transaction.over_limit_since = now;
    return MHD_YES;
  }

  Gate& gate_;
  Routes& routes_;
  Connections connections_;
  std::atomic<int> port_ = 0;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace

std::unique_ptr<Listener> Listener::open(const std::string& address, int port, Gate& gate, Routes& routes) {
  const std::shared_ptr<const sockaddr> where = socket_address(address, port);
  if (!where) return nullptr;
  auto daemon = std::make_unique<Daemon>(*where, port, gate, routes);
  if (daemon->port() == 0) return nullptr;
  return daemon;
}

}  // namespace vedette::remote
