// Every file is found from the script's own address, so the site works under any path.

export const assetAddress = (name: string) => new URL(name, import.meta.url).href;

async function fetchAsset(name: string): Promise<Response> {
  const response = await fetch(assetAddress(name)).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be fetched`);
  return response;
}

export async function fetchJSON<T>(name: string): Promise<T> {
  const response = await fetchAsset(name);
  return response.json();
}

/** Unpacks a gzipped file as it arrives. Its type is given here, so the host need not know it. */
export async function fetchPacked(name: string, type = "application/octet-stream"): Promise<Response> {
  const response = await fetchAsset(`${name}.bin`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}
