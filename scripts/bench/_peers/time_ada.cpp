// Times ada. The protocol is described in ../worker/serve.go.
// The library is part of this translation unit, so that the compiler may inline it into the loop.
#include <ada.cpp>

#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

namespace bench {

using URL = ada::url_aggregator;
using Params = ada::url_search_params;
using Item = std::vector<std::string>;

size_t allocations;

std::vector<std::string> split(std::istream &&text, char terminator) {
    std::vector<std::string> parts;
    for (std::string part; std::getline(text, part, terminator);) parts.push_back(part);
    return parts;
}

long cpu_nanoseconds() {
    timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

std::string show(std::string_view text) { return std::string(text); }

std::string show(Params &params) {
    params.sort();
    std::string text;
    for (const auto &[name, value] : params) text += name + '\x1f' + value + '\x1f';
    return text;
}

// A job hands its result to a callback, so that a view of the href needs no copy.
template <class Job> void serve(size_t count, Job job) {
    for (size_t i = 0; i < count; i++) job(i, [](auto &&result) { std::cout << show(result) << '\0'; });
    std::cout.flush();
    for (size_t rounds; std::cin >> rounds;) {
        size_t sum = 0;
        allocations = 0;
        auto consume = [&sum](auto &&result) {
            asm volatile("" : : "r"(&result) : "memory");
            sum += result.size();
        };
        while (rounds--)
            for (size_t i = 0; i < count; i++) job(i, consume);
        std::cout << cpu_nanoseconds() << ' ' << sum << ' ' << allocations << std::endl;
    }
}

std::string_view href(const ada::result<URL> &url) { return url ? url->get_href() : std::string_view(); }

std::vector<std::string> column(const std::vector<Item> &items, size_t index) {
    std::vector<std::string> values;
    for (const Item &item : items) values.push_back(item.at(index));
    return values;
}

std::vector<URL> parse_column(const std::vector<Item> &items, size_t index) {
    std::vector<URL> urls;
    for (const Item &item : items) urls.push_back(ada::parse<URL>(item.at(index)).value());
    return urls;
}

// The two halves of the list edit the same URLs in place, so that every call changes something.
template <auto setter> void serve_setter(const std::vector<Item> &items) {
    auto values = column(items, 0);
    auto urls = parse_column(items, 1);
    size_t half = items.size() / 2;
    serve(items.size(), [&](size_t i, auto yield) {
        URL &url = urls[i < half ? i : i - half];
        (url.*setter)(values[i]);
        yield(url.get_href());
    });
}

void serve_serializer(const std::vector<Item> &items) {
    std::vector<Params> lists(items.size());
    for (size_t i = 0; i < items.size(); i++)
        for (size_t j = 0; j < items[i].size(); j += 2) lists[i].append(items[i][j], items[i][j + 1]);
    serve(items.size(), [&](size_t i, auto yield) { yield(lists[i].to_string()); });
}

void serve_editor(const std::vector<Item> &items) {
    serve(items.size(), [&](size_t i, auto yield) {
        const Item &item = items[i];
        Params params(item[0]);
        params.set(item[1], item[2]);
        params.remove(item[3]);
        params.append(item[3], item[2]);
        params.sort();
        yield(params.to_string());
    });
}

bool run(std::string_view job, const std::vector<Item> &items) {
    auto texts = column(items, 0);
    size_t count = items.size();
    if (job == "url.parse") {
        serve(count, [&](size_t i, auto yield) { yield(href(ada::parse<URL>(texts[i]))); });
    } else if (job == "url.resolve") {
        auto bases = parse_column(items, 1);
        serve(count, [&](size_t i, auto yield) { yield(href(ada::parse<URL>(texts[i], &bases[i]))); });
    } else if (job == "form.parse") {
        serve(count, [&](size_t i, auto yield) { yield(Params(texts[i])); });
    } else if (job == "form.serialize") serve_serializer(items);
    else if (job == "params.edit") serve_editor(items);
    else if (job == "set.protocol") serve_setter<&URL::set_protocol>(items);
    else if (job == "set.username") serve_setter<&URL::set_username>(items);
    else if (job == "set.password") serve_setter<&URL::set_password>(items);
    else if (job == "set.host") serve_setter<&URL::set_host>(items);
    else if (job == "set.hostname") serve_setter<&URL::set_hostname>(items);
    else if (job == "set.port") serve_setter<&URL::set_port>(items);
    else if (job == "set.pathname") serve_setter<&URL::set_pathname>(items);
    else if (job == "set.search") serve_setter<&URL::set_search>(items);
    else if (job == "set.hash") serve_setter<&URL::set_hash>(items);
    else return false;
    return true;
}

}  // namespace bench

void *operator new(size_t size) {
    bench::allocations++;
    if (void *memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, size_t) noexcept { std::free(memory); }

int main(int argc, char **argv) {
    if (argc != 3) {
        std::cout << "ada " ADA_VERSION ", compiler " __VERSION__ "\n";
        return 0;
    }
    std::vector<bench::Item> items;
    for (const auto &record : bench::split(std::ifstream(argv[2]), '\0'))
        items.push_back(bench::split(std::istringstream(record), '\x1f'));
    if (bench::run(argv[1], items)) return 0;
    std::cerr << "no job " << argv[1] << '\n';
    return 1;
}
